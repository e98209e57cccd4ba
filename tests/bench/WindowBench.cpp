// The real window on the current context, measured from within. `scale` drives it: each line on standard input
// names a step, and each answer is a line of JSON.
#include "Change.h"
#include "ClusterPane.h"
#include "Host.h"
#include "MainWindow.h"
#include "Preview.h"
#include "Result.h"
#include "Route.h"
#include "Session.h"
#include "TreePage.h"

#include <QAbstractItemModel>
#include <QApplication>
#include <QByteArray>
#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QList>
#include <QListWidget>
#include <QModelIndex>
#include <QObject>
#include <QSocketNotifier>
#include <QString>
#include <QTimer>
#include <QTreeView>
#include <QtWidgets>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <functional>
#include <iostream>
#include <string>
#include <unistd.h>
#include <utility>

namespace gatehouse {
namespace {

using namespace std::chrono_literals;

void spinFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void spinUntil(const std::function<bool()> &condition)
{
    for (const QDeadlineTimer deadline(5min); !condition(); spinFor(5ms)) {
        if (deadline.hasExpired())
            qFatal("The window did not get there within five minutes");
    }
}

int megabytes(const QByteArray &field)
{
    QFile status(u"/proc/self/status"_s);
    std::ignore = status.open(QIODevice::ReadOnly);
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf(field) + field.size()).simplified().split(' ').first().toInt() / 1024;
}

QJsonObject spreadOf(QList<qint64> times)
{
    std::sort(times.begin(), times.end());
    return {{u"median"_s, times[times.size() / 2]}, {u"max"_s, times.last()}};
}

class WindowBench : public QObject
{
public:
    WindowBench()
    {
        connect(&m_pulse, &QTimer::timeout, this,
                [this] { m_longestStall = std::max(m_longestStall, m_beat.restart()); });
        connect(&m_sampler, &QTimer::timeout, this, [this] { m_memory.append(megabytes("VmRSS:")); });
        m_pulse.setTimerType(Qt::PreciseTimer);
        auto *navigation = m_window.findChild<QListWidget *>(u"navigation"_s);
        navigation->setCurrentItem(navigation->findItems(u"Routes"_s, Qt::MatchStartsWith).first());
        m_window.show();

        takePulse();
        spinUntil([this] { return m_tree->model()->rowCount() > 0; });
        m_tree->viewport()->repaint();
    }

    QJsonObject run(const std::string &step)
    {
        if (step == "load")
            return load();
        if (step == "idle")
            return idle();
        if (step == "filter")
            return filter();
        if (step == "preview")
            return preview();
        return step == "begin churn" ? beginChurn() : endChurn();
    }

private:
    void takePulse()
    {
        m_longestStall = 0;
        m_beat.start();
        m_pulse.start(5ms);
    }

    QJsonObject load()
    {
        spinUntil([this] { return !m_session.analysis()->state.isLoading(); });
        const double seconds = static_cast<double>(m_age.elapsed()) / 1000;
        spinFor(3s);
        m_pulse.stop();
        return {{u"with pods s"_s, seconds},
                {u"stall while loading ms"_s, m_longestStall},
                {u"MB loaded"_s, megabytes("VmRSS:")}};
    }

    // Long enough for every watch to be renewed, and for the clock to move on.
    static QJsonObject idle()
    {
        const int seconds = qEnvironmentVariableIsSet("BENCH_SHORT") ? 1 : 75;
        const std::clock_t before = std::clock();
        spinFor(std::chrono::seconds(seconds));
        return {{u"idle % of a core"_s,
                 std::round(1e4 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds) / 100}};
    }

    // From each key to the painted result, typing and then deleting.
    QJsonObject filter()
    {
        auto *field = m_window.findChild<QLineEdit *>(u"filter"_s);
        QList<qint64> times;
        for (const QString &word : {u"team-01"_s, u"example"_s, u"cart"_s}) {
            for (qsizetype at = 0; at < 2 * word.size(); ++at) {
                QElapsedTimer timer;
                timer.start();
                at < word.size() ? field->insert(word.mid(at, 1)) : field->backspace();
                m_tree->viewport()->repaint();
                QCoreApplication::processEvents();
                times.append(timer.elapsed());
                spinFor(100ms);
            }
        }
        return {{u"keystroke ms"_s, spreadOf(times)}};
    }

    // With the server's dry run, as the editor has it.
    QJsonObject preview()
    {
        const Host &host = *std::ranges::max_element(m_session.analysis()->hosts, {},
                                                     [](const Host &each) { return each.groups.size(); });
        const Route &route = host.routes.first();
        const QString yaml = uR"(apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: previewed, namespace: %1, annotations: {nginx.org/mergeable-ingress-type: minion}}
spec:
  ingressClassName: nginx
  rules: [{host: %2, http: {paths: [{path: /previewed, pathType: Prefix, backend: {service: {name: %3, port: {number: 80}}}}]}}]
)"_s.arg(route.source.key.namespaceName, host.name, route.target.service);
        const Change change = readChange({{u"bench"_s, yaml.toUtf8()}}, {}, {}).value();
        QList<qint64> times;
        for (int round = 1; round <= 7; ++round) {
            QElapsedTimer timer;
            timer.start();
            previewChange(m_session, change, this, [&](const Result<Preview> &done) {
                if (!done || done->impact.routes.size() != 1)
                    qFatal("The preview is wrong: %s", done ? "not one route" : qPrintable(done.error().message));
                times.append(timer.elapsed());
            });
            spinUntil([&] { return times.size() == round; });
            spinFor(300ms);
        }
        return {{u"preview ms"_s, spreadOf(times)}};
    }

    QJsonObject beginChurn()
    {
        connect(qobject_cast<TreePage *>(m_tree->parentWidget()), &TreePage::presented, this, [this] {
            const QAbstractItemModel &model = *m_tree->model();
            const QModelIndex host = model.index(0, 0);
            const qint64 stamp = model.index(0, 0, host).data().toString().mid(1).toLongLong();
            if (std::exchange(m_lastStamp, stamp) == stamp)
                return;
            m_tree->expand(host);
            m_tree->viewport()->repaint();
            m_shown.append(QJsonArray{stamp, QDateTime::currentMSecsSinceEpoch()});
        });
        m_sampler.start(10s);
        m_cpuBefore = std::clock();
        m_age.restart();
        takePulse();
        return {};
    }

    QJsonObject endChurn()
    {
        QJsonArray byMinute;
        for (qsizetype at = 0; at < m_memory.size(); at += 6)
            byMinute.append(std::ranges::max(m_memory.mid(at, 6)));
        const double cpuMs = 1e3 * static_cast<double>(std::clock() - m_cpuBefore) / CLOCKS_PER_SEC;
        return {{u"shown"_s, m_shown},
                {u"stall under churn ms"_s, m_longestStall},
                {u"churn % of a core"_s, std::round(100 * cpuMs / static_cast<double>(m_age.elapsed()))},
                {u"MB by minute"_s, byMinute},
                {u"MB peak"_s, megabytes("VmHWM:")}};
    }

    static QElapsedTimer started()
    {
        QElapsedTimer timer;
        timer.start();
        return timer;
    }

    QElapsedTimer m_age = started();
    MainWindow m_window{SessionOptions()};
    Session &m_session = m_window.addSource(forWindow({})).session();
    QTreeView *m_tree = m_window.findChild<QTreeView *>(u"routes"_s);
    QTimer m_pulse;
    QTimer m_sampler;
    QElapsedTimer m_beat;
    qint64 m_longestStall = 0;
    qint64 m_lastStamp = 0;
    std::clock_t m_cpuBefore = 0;
    QList<int> m_memory;
    QJsonArray m_shown;
};

} // namespace
} // namespace gatehouse

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    gatehouse::WindowBench bench;
    std::cout << "usable" << std::endl;
    QSocketNotifier input(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, &bench, [&] {
        input.setEnabled(false);
        std::string step;
        if (!std::getline(std::cin, step)) {
            QCoreApplication::exit();
            return;
        }
        std::cout << QJsonDocument(bench.run(step)).toJson(QJsonDocument::Compact).constData() << std::endl;
        input.setEnabled(true);
    });
    return QApplication::exec();
}
