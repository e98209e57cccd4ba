#pragma once

#include "Analysis.h"
#include "Attribution.h"
#include "LogFormat.h"
#include "LogReading.h"
#include "Traffic.h"

#include <QList>

#include <memory>

namespace gatehouse {

/// Counts the lines of one controller's logs. It is pure, and keeps nothing of a line but its numbers and causes.
class LineCounter
{
public:
    /// `analysis` is that of the controller.
    explicit LineCounter(const Ptr<Analysis> &analysis);

    /// Later lines go to the routes of this one. The formats of earlier ones stay known.
    void setAnalysis(const Ptr<Analysis> &analysis);
    void learnFormat(const NginxConfig &config);
    void count(const ObjectKey &pod, const LogLine &line, Traffic &traffic);

private:
    void countRequest(const LoggedRequest &request, qint64 second, Traffic &traffic);
    void countError(const ErrorLine &error, const ObjectKey &pod, const LogLine &line, Traffic &traffic);

    Ptr<Analysis> m_analysis;
    std::unique_ptr<Attribution> m_attribution;

    QList<LogFormat> m_formats{LogFormat()}; ///< The newest first.
};

/// Why this controller's log has no line for some or all requests, or no status. Empty where nothing is known.
Phrase whyRequestsGoUnlogged(const Analysis &analysis);

} // namespace gatehouse
