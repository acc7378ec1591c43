#pragma once

#include "io/native/ValueText.h"

#include <QTest>

#include <fmt/core.h>

// So that a QCOMPARE that fails shows both values.
namespace QTest {

template <>
inline char* toString(const std::string& t) {
    return qstrdup(t.c_str());
}

template <>
inline char* toString(const tarn::Path& t) {
    return toString(t.text());
}

template <>
inline char* toString(const tarn::Color& t) {
    return toString(tarn::formatColor(t));
}

template <>
inline char* toString(const tarn::vec2& t) {
    return toString(fmt::format("{} {}", t.x, t.y));
}

template <>
inline char* toString(const tarn::vec3& t) {
    return toString(fmt::format("{} {} {}", t.x, t.y, t.z));
}

} // namespace QTest
