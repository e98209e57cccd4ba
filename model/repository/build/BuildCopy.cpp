#include "BuildCopy.h"

#include "Manifest.h"
#include "UnreadPart.h"
#include "WriteFile.h"
#include "YamlReader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <utility>

namespace gatehouse {

void BuildCopy::add(const QString &place, const QString &source)
{
    m_sources.insert(place, source);
    m_differs = m_differs || place != source;
}

void BuildCopy::addText(const QString &place, const QString &source)
{
    add(place, source);
    QFile file(source);
    // The tool says what is wrong with any other.
    if (m_texts.contains(place) || file.size() > maxObjectBytes || !file.open(QIODevice::ReadOnly))
        return;
    const QByteArray bytes = file.readAll();
    const QByteArray text = TextFile::fromBytes(source, bytes).text;
    m_differs = m_differs || text != bytes;
    m_texts.insert(place, text);
}

void BuildCopy::replace(const QString &place, const QByteArray &content)
{
    m_sources.insert(place, {});
    m_texts.insert(place, content);
    m_differs = true;
}

Result<void> BuildCopy::prepare()
{
    if (!m_differs)
        return {};
    m_folder = std::make_unique<ScratchFolder>(u"build"_s);
    if (m_folder->path().isEmpty())
        return cannotWrite(QDir::tempPath(), Tr::tr("no folder can be made there"));
    qint64 size = 0;
    for (const auto &[place, source] : m_sources.asKeyValueRange()) {
        size += QFileInfo(source).size();
        if (size > maxFileBytes)
            return failure(Error::BadInput, Tr::tr("Cannot read %1: the files together are larger than %2 GiB.")
                                                .arg(source, QString::number(maxFileBytes >> 30)));
        const QString target = pathOf(place);
        QDir().mkpath(QFileInfo(target).path());
        if (m_texts.contains(place)) {
            if (auto written = writeFile(target, m_texts[place], {.isDurable = false}); !written)
                return written;
        } else if (QFile file(source); !file.copy(target)) {
            return failure(Error::BadInput, Tr::tr("Cannot read %1: %2.").arg(source, file.errorString()));
        }
    }
    return {};
}

QString BuildCopy::pathOf(const QString &place) const
{
    return m_folder ? m_folder->path() + place : place;
}

QString BuildCopy::restored(QString message) const
{
    return m_folder ? message.remove(m_folder->path()) : message;
}

QByteArray BuildCopy::digest() const
{
    QByteArray digests;
    for (const QByteArray &text : m_texts)
        digests += digestOf(text);
    return digestOf(digests);
}

} // namespace gatehouse
