#pragma once

#include <QByteArray>
#include <QList>
#include <QObject>

#include <optional>

namespace gatehouse {

/// A container's log, as its kubelet keeps it.
class PodLog : public QObject
{
    Q_OBJECT

public:
    struct Line {
        qint64 nanoseconds = 0; ///< Since the epoch.
        QByteArray text;
    };

    using QObject::QObject;

    /// Like a kubelet, it rotates by itself at 10 MiB.
    void append(const QByteArray &text);
    /// What was written so far can no longer be read.
    void rotate();
    /// The container is replaced. Its log becomes the previous one.
    void restart();

    [[nodiscard]] const QList<Line> &lines() const { return m_lines; }
    [[nodiscard]] const std::optional<QList<Line>> &previous() const { return m_previous; }

signals:
    void appended(const gatehouse::PodLog::Line &line);
    void ended();

private:
    QList<Line> m_lines;
    std::optional<QList<Line>> m_previous;
    qsizetype m_size = 0;
    qint64 m_latest = 0;
};

} // namespace gatehouse
