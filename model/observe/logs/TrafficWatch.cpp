#include "TrafficWatch.h"

#include "ControllerPods.h"
#include "TrafficReader.h"

#include <QTimer>

#include <algorithm>

namespace gatehouse {

TrafficWatch::TrafficWatch(const Session &session, const TrafficOptions &options, QObject *parent) : QObject(parent)
{
    auto *reader = new TrafficReader(session.requests()->client(), options);
    connect(reader, &TrafficReader::counted, this, [this](const Ptr<Traffic> &counted) {
        m_traffic = counted;
        emit changed();
    });
    connect(this, &QObject::destroyed, reader, &QObject::deleteLater);
    connect(this, &TrafficWatch::analysed, reader, &TrafficReader::takeAnalysis);
    connect(&session, &Session::analysed, this, [this, &session] { emit analysed(session.analysis()); });
    session.requests()->adopt(reader, [reader, analysis = session.analysis()] { reader->start(analysis); });
}

bool TrafficWatch::isSettled() const
{
    return m_traffic && std::ranges::all_of(m_traffic->sources, &Traffic::Source::isSettled);
}

void readTraffic(const Session &session, std::chrono::seconds age, std::chrono::milliseconds patience, QObject *owner,
                 const Callback<Ptr<Traffic>> &done)
{
    const auto pods = checkObservable(session).and_then([&] { return controllerPodsIn(*session.analysis()); });
    if (!pods) {
        done(failure(pods));
        return;
    }
    auto *watch = new TrafficWatch(session, {.age = age}, owner);
    auto *deadline = new QTimer(watch);
    const auto answer = [watch, deadline, done] {
        const Ptr<Traffic> traffic = watch->traffic() ? watch->traffic() : std::make_shared<const Traffic>();
        deadline->stop();
        QObject::disconnect(watch, &TrafficWatch::changed, nullptr, nullptr);
        watch->deleteLater();
        if (traffic->hasAnySource() || !traffic->all().byMinute.isEmpty())
            done(traffic);
        else
            done(failure(Error::Unreachable, traffic->whyUnread()));
    };
    QObject::connect(deadline, &QTimer::timeout, watch, answer);
    QObject::connect(watch, &TrafficWatch::changed, watch, [watch, answer] {
        if (watch->isSettled())
            answer();
    });
    deadline->start(patience);
}

} // namespace gatehouse
