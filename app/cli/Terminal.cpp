#include "Terminal.h"

#include "Console.h"
#include "Tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>
#include <QTimer>

#include <chrono>
#include <iostream>
#include <utility>

namespace gatehouse {
namespace {

bool isProgressShown = false;

QString painted(const QString &text, int code)
{
    return u"\x1b[%1m"_s.arg(code) + text + u"\x1b[0m"_s;
}

bool isCapableTerminal(Stream stream)
{
    return isTerminal(stream) && qEnvironmentVariable("TERM") != "dumb"_L1;
}

} // namespace

bool wantsColour()
{
    return isCapableTerminal(Stream::Output) && qEnvironmentVariableIsEmpty("NO_COLOR");
}

QString coloured(const QString &text)
{
    constexpr int bold = 1;
    static const QHash<QChar, int> colours{{u'✓', 32}, {u'+', 32}, {u'✕', 31}, {u'-', 31}, {u'!', 33}, {u'?', 36}};
    static const QRegularExpression mark(uR"(^[ ├└─]*([✓✕!?]) )"_s);
    QStringList lines = text.split(u'\n');
    const bool isDiff = text.contains("\n# "_L1) && !text.startsWith(u'#');
    for (qsizetype at = 0; at < lines.size(); ++at) {
        QString &line = lines[at];
        const bool isHeading =
            at > 0 && lines[at - 1].isEmpty() && !line.isEmpty() && !lines.value(at + 1).isEmpty() && line.size() < 60;
        if (const auto match = mark.match(line); match.hasMatch())
            line.replace(match.capturedStart(1), 1, painted(match.captured(1), colours[match.captured(1).front()]));
        else if (isDiff && (line.startsWith("+ "_L1) || line.startsWith("- "_L1)))
            line = painted(line, colours[line.front()]);
        else if (isHeading && !line.startsWith(u' '))
            line = painted(line, bold);
    }
    return lines.join(u'\n');
}

QObject *showProgress(const QString &activity, QObject *parent)
{
    auto *timer = new QTimer(parent);
    QObject::connect(timer, &QTimer::timeout, timer, [activity, seconds = 0]() mutable {
        std::cerr << "\r\x1b[K"
                  << Tr::tr("%1 %2 s. Ctrl-C cancels.").arg(activity, QString::number(++seconds)).toStdString()
                  << std::flush;
        isProgressShown = true;
    });
    QObject::connect(timer, &QObject::destroyed, wipeProgress);
    if (isCapableTerminal(Stream::Errors))
        timer->start(std::chrono::seconds(1));
    return timer;
}

void wipeProgress()
{
    if (std::exchange(isProgressShown, false))
        std::cerr << "\r\x1b[K" << std::flush;
}

} // namespace gatehouse
