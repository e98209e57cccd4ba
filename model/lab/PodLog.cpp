#include "PodLog.h"

#include <QDateTime>

#include <algorithm>

namespace gatehouse {

void PodLog::append(const QByteArray &text)
{
    if (m_size > qsizetype(10) << 20)
        rotate();
    m_latest = std::max(m_latest + 1, QDateTime::currentMSecsSinceEpoch() * 1000000);
    m_size += text.size();
    m_lines.append({m_latest, text});
    emit appended(m_lines.constLast());
}

void PodLog::rotate()
{
    m_lines.clear();
    m_size = 0;
}

void PodLog::restart()
{
    m_previous = m_lines;
    rotate();
    emit ended();
}

} // namespace gatehouse
