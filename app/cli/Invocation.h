#pragma once

#include "ClusterWatch.h"
#include "CommandLine.h"
#include "Result.h"
#include "Session.h"

#include <QByteArray>
#include <QJsonObject>
#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace gatehouse {

enum class ExitStatus { Done, No, CouldNotRun };

/// Results go to standard output; progress and errors go to standard error. Neither can steer a terminal.
void print(const QString &text);
void print(const QJsonObject &json);
void tell(const QString &line);
/// For a document that has been made safe by its own rules.
void printVerbatim(const QByteArray &bytes);
/// Tells of a slow login, of a server that is not verified, and of whatever else the session notices.
void narrate(Session &session);
bool hasDisplay();

/// One run of a command, which ends by calling finish() or fail(). What it owns dies before its session.
class Invocation : public QObject
{
public:
    explicit Invocation(CommandLine line) : m_line(std::move(line)) {}
    ~Invocation() override;
    Q_DISABLE_COPY_MOVE(Invocation)

    void run();

    [[nodiscard]] const CommandLine &line() const { return m_line; }
    [[nodiscard]] bool wantsJson() const { return m_line.value(u"output") == "json"_L1; }
    /// They may be changed until the session is made.
    [[nodiscard]] SessionOptions &options() { return m_options; }
    Session &session();
    /// Keeps something alive until the end. The last one kept goes first.
    template <typename T>
    T &keep(std::unique_ptr<T> thing)
    {
        T &kept = *thing;
        m_kept.emplace_back(std::move(thing));
        return kept;
    }

    /// Calls `then` once all of the state has been read and analysed, or fails.
    void whenLoaded(ClusterWatch::Mode mode, const std::function<void()> &then);
    /// Calls `then` with --yes, or if the user says yes. Otherwise the answer is no.
    void confirm(const QString &question, const std::function<void()> &then);
    /// Ctrl-C, or a request to terminate, calls this in place of ending the program.
    void onInterrupt(const std::function<void()> &handler);

    static void finish(ExitStatus status = ExitStatus::Done);
    static void fail(const Error &error);
    /// Fails, and is true, if the result is an error.
    template <typename T>
    static bool failed(const Result<T> &result)
    {
        if (!result)
            fail(result.error());
        return !result;
    }

private:
    CommandLine m_line;
    SessionOptions m_options;
    Session *m_session = nullptr;
    std::vector<std::shared_ptr<void>> m_kept;
    std::function<void()> m_onInterrupt;
};

} // namespace gatehouse
