#pragma once

#include "io/native/ValueText.h"

#include <QTest>

#include <fmt/core.h>

// So that a QCOMPARE that fails shows both values.
namespace QTest {

template <>
inline char* toString(const std::string& text) {
    return qstrdup(text.c_str());
}

template <>
inline char* toString(const tarn::Path& path) {
    return toString(path.text());
}

template <>
inline char* toString(const tarn::Color& color) {
    return toString(tarn::formatColor(color));
}

template <>
inline char* toString(const tarn::vec2& vector) {
    return toString(fmt::format("{} {}", vector.x, vector.y));
}

template <>
inline char* toString(const tarn::vec3& vector) {
    return toString(fmt::format("{} {} {}", vector.x, vector.y, vector.z));
}

} // namespace QTest
