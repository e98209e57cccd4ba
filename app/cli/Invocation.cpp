#include "Invocation.h"

#include "Console.h"
#include "Settings.h"
#include "Terminal.h"
#include "Wording.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QList>
#include <QPointer>
#include <QSocketNotifier>

#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <string>

namespace gatehouse {
namespace {

void write(std::ostream &stream, const QByteArray &bytes)
{
    wipeProgress();
    stream.write(bytes.constData(), bytes.size()).flush();
}

} // namespace

void print(const QString &text)
{
    write(std::cout, (wantsColour() ? coloured(printable(text)) : printable(text)).toUtf8());
}

void print(const QJsonObject &json)
{
    write(std::cout, QJsonDocument(json).toJson());
}

void tell(const QString &line)
{
    write(std::cerr, printable(line).toUtf8() + '\n');
}

void printVerbatim(const QByteArray &bytes)
{
    write(std::cout, bytes);
}

void narrate(Session &session)
{
    QObject::connect(&session, &Session::noticed, &session, tell);
    QObject::connect(&session, &Session::loginProgressed, &session, [told = qsizetype(0)](const QString &talk) mutable {
        write(std::cerr, printable(talk.mid(std::exchange(told, talk.size()))).toUtf8());
    });
    QObject::connect(&session, &Session::termsChanged, &session, [&session, hasTold = false]() mutable {
        if (session.connection().skipsVerification && !std::exchange(hasTold, true))
            tell(Tr::tr("Warning: the certificate of %1 is NOT verified.").arg(session.connection().address()));
    });
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

Invocation::~Invocation()
{
    while (!m_kept.empty())
        m_kept.pop_back();
}

void Invocation::run()
{
    if (m_line.has(u"help") || m_line.has(u"version")) {
        print(m_line.has(u"help") ? helpFor(m_line.command()) : u"gatehouse " GATEHOUSE_VERSION "\n"_s);
        finish();
        return;
    }
    const auto options = m_line.sessionOptions();
    const QList<Flag> &flags = m_line.command().flags;
    const auto output = std::ranges::find(flags, u"output"_s, [](const Flag &flag) { return flag.names.first(); });
    if (failed(options) || (output != flags.end() && failed(m_line.choice(u"output", output->value.split(u'|')))))
        return;
    if (m_line.opensWindow() && !hasDisplay()) {
        fail({Error::BadInput, Tr::tr("There is no display for the window; \"gatehouse report\" needs none.")});
        return;
    }
    m_options = *options;
    m_line.command().run(*this);
}

Session &Invocation::session()
{
    if (!m_session) {
        m_session = &keep(std::make_unique<Session>(m_options));
        narrate(*m_session);
    }
    return *m_session;
}

void Invocation::whenLoaded(ClusterWatch::Mode mode, const std::function<void()> &then)
{
    m_options.mode = mode;
    QObject *progress = showProgress(Tr::tr("Reading…"), &session());
    // A login may be asking a question on the same terminal.
    connect(&session(), &Session::loginProgressed, progress, &QObject::deleteLater);
    session().whenLoaded(&session(), [this, then, shown = QPointer(progress)](const Result<void> &loaded) {
        delete shown;
        const auto usable = loaded.and_then(
            [this] { return checkControllerFound(session().analysis()->settings, session().overrides()); });
        if (!failed(usable))
            then();
    });
}

void Invocation::confirm(const QString &question, const std::function<void()> &then)
{
    if (m_line.has(u"yes")) {
        then();
        return;
    }
    if (!isTerminal(Stream::Input)) {
        fail({Error::Refused, Tr::tr("There is no terminal to ask on, so nothing was written; add --yes.")});
        return;
    }
    write(std::cerr, printable(Tr::tr("%1 [y/N] ").arg(question)).toUtf8());
    auto *input = new QSocketNotifier(fileno(stdin), QSocketNotifier::Read, this);
    connect(input, &QSocketNotifier::activated, this, [input, then] {
        input->setEnabled(false);
        std::string answer;
        std::getline(std::cin, answer);
        const QString word = QString::fromStdString(answer).trimmed().toLower();
        word == u'y' || word == "yes"_L1 ? then() : fail({Error::Refused, Tr::tr("Nothing was written.")});
    });
}

void Invocation::onInterrupt(const std::function<void()> &handler)
{
    if (!std::exchange(m_onInterrupt, handler))
        catchInterrupts(this, [this] { m_onInterrupt(); });
}

void Invocation::finish(ExitStatus status)
{
    const bool isCutOff = std::cout.fail();
    if (isCutOff)
        tell(Tr::tr("The result could not be written to standard output."));
    QCoreApplication::exit(static_cast<int>(isCutOff ? ExitStatus::CouldNotRun : status));
}

void Invocation::fail(const Error &error)
{
    tell(error.message);
    const bool isAnswer = error.code == Error::Refused || error.code == Error::Conflict || error.code == Error::Invalid;
    finish(isAnswer ? ExitStatus::No : ExitStatus::CouldNotRun);
}

} // namespace gatehouse
