#pragma once

#include <QByteArray>
#include <QByteArrayView>
#include <QList>
#include <QString>

#include <optional>
#include <streambuf>

// What must be done to a document's text so that yaml-cpp reads it as Go does, and within our limits.
namespace gatehouse {

/// Hands yaml-cpp a document piece by piece, and ends early once an object has passed a limit. yaml-cpp may collect
/// any number of tokens before it tells of the first, so its events alone would come too late.
class YamlInput final : public std::streambuf
{
public:
    /// The text must outlive it.
    explicit YamlInput(QByteArrayView text);

    void noteEvent() { m_marksSinceEvent = 0; }
    void beginObject() { m_objectBytes = 0; }
    /// The limit that was passed, as the problem of a YamlError. Empty if none was.
    [[nodiscard]] const QString &excess() const { return m_excess; }

protected:
    int_type underflow() override;

private:
    QList<QByteArrayView> m_parts;
    QByteArray m_piece;
    qint64 m_objectBytes = 0;
    qint64 m_marksSinceEvent = 0;
    QString m_excess;
};

/// Go refuses a tab in the indentation of a block, where yaml-cpp may guess. Lines count from 0.
std::optional<int> lineIndentedByTab(QByteArrayView text);
/// The last line on which a quote is opened and not closed.
std::optional<int> lineOfOpenQuote(QByteArrayView text);

} // namespace gatehouse
