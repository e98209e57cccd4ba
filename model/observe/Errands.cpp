#include "Errands.h"

#include <algorithm>

namespace gatehouse {
namespace {

struct ErrandQueue {
    QList<Errand> waiting;
    qsizetype unfinished = 0;
    std::function<void()> done;
};

void startNextErrand(const std::shared_ptr<ErrandQueue> &queue, QObject *owner)
{
    if (queue->waiting.isEmpty())
        return;
    queue->waiting.takeFirst()([queue, owner] {
        QTimer::singleShot(0, owner, [queue, owner] {
            --queue->unfinished;
            if (queue->unfinished == 0)
                queue->done();
            else
                startNextErrand(queue, owner);
        });
    });
}

} // namespace

void runErrands(const QList<Errand> &errands, QObject *owner, const std::function<void()> &done)
{
    constexpr int atOnce = 6;
    const auto queue = std::make_shared<ErrandQueue>(ErrandQueue{errands, errands.size(), done});
    if (errands.isEmpty())
        QTimer::singleShot(0, owner, done);
    for (int count = 0; count < atOnce; ++count)
        startNextErrand(queue, owner);
}

} // namespace gatehouse
