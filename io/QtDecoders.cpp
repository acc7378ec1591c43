#include "io/QtDecoders.h"

#include "io/assets/Files.h"
#include "io/assets/Png.h"
#include "io/tiled/Tiled.h"
#include "model/Text.h"

#include <QBuffer>
#include <QImageReader>
#include <QStringDecoder>

#include <cstring>

namespace tarn {
namespace {

/// Qt gives no size for a BMP or a TGA that it finds too large.
QSize claimedSize(const QImageReader& reader, std::string_view bytes, std::string_view extension) {
    const auto at = [&](size_t offset, size_t size) {
        return static_cast<int>(littleEndian(bytes.substr(offset, size)));
    };
    if (const QSize size = reader.size(); size.isValid() || bytes.size() < 26) {
        return size;
    }
    return bytes.starts_with("BM")               ? QSize(at(18, 4), at(22, 4))
           : extension == "tga" && bytes[2] == 2 ? QSize(at(12, 2), at(14, 2))
                                                 : QSize();
}

/// Qt fills what is missing with grey. Segments are passed over by their lengths, since a thumbnail has an end
/// of its own.
bool isJpegCutShort(std::string_view bytes) {
    size_t at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda' &&
           bytes[at + 1] != '\xff') {
        at += 2 + (littleEndian(bytes.substr(at + 2, 1)) << 8U) + littleEndian(bytes.substr(at + 3, 1));
    }
    return bytes.starts_with("\xff\xd8") && bytes.find("\xff\xd9", at) == std::string_view::npos;
}

Result<Image> decodeImage(std::string_view bytes, std::string_view extension) {
    if (bytes.empty() || isJpegCutShort(bytes)) {
        return failure(bytes.empty() ? "the file is empty" : "the image is corrupt: it is cut short");
    }
    QByteArray data = QByteArray::fromRawData(bytes.data(), bytes.size());
    QBuffer buffer(&data);
    // What is named .png but gets here is something else, which its content may tell.
    QImageReader reader(&buffer,
                        extension == "png" ? QByteArray() : QByteArray(extension.data(), extension.size()));
    const QSize claimed = claimedSize(reader, bytes, extension);
    if (const Result<> size = checkImageSize(claimed.width(), claimed.height()); !size) {
        return failure(size.error());
    }
    const QImage decoded = reader.read().convertToFormat(QImage::Format_RGBA8888);
    if (decoded.isNull()) {
        return failure("the image is corrupt, or of an unknown type");
    }
    Image image({decoded.width(), decoded.height()});
    std::memcpy(static_cast<void*>(image.pixels.data()), decoded.constBits(), decoded.sizeInBytes());
    return image;
}

} // namespace

Result<std::string> decodeText(std::string bytes) {
    const QByteArrayView view(bytes);
    if (view.isValidUtf8()) { // A large map is not worth two more copies.
        bytes.erase(0, bytes.size() - withoutByteOrderMark(bytes).size());
        return bytes;
    }
    QStringDecoder decoder(QStringConverter::encodingForData(view).value_or(QStringConverter::Utf8));
    const QString text = decoder(view);
    if (decoder.hasError() || !text.isValidUtf16()) {
        const auto line = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        return failure(std::string("the text is not valid ") + decoder.name() + "; save the file as UTF-8", {},
                       static_cast<int>(line));
    }
    return text.toStdString();
}

std::shared_ptr<const FileSource> makeFileSource() {
    QImageReader::setAllocationLimit(limits::imageSide * limits::imageSide / (1 << 18) + 1); // In MiB.
    return std::make_shared<const FileSource>(Decoders{decodeText, decodeImage, tiled::parseTileset});
}

} // namespace tarn
