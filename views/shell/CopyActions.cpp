#include "CopyActions.h"

#include "Copying.h"
#include "FullText.h"
#include "Host.h"
#include "ObjectDiff.h"
#include "Route.h"
#include "Samples.h"
#include "Wording.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QJsonObject>
#include <QKeySequence>
#include <QList>
#include <QMenu>
#include <QStringList>

#include <functional>

namespace gatehouse {

CopyActions::CopyActions(Session &session, QMenu *menu, QObject *parent) : QObject(parent), m_session(session)
{
    const auto add = [&](const QString &name, const QString &label, const QKeySequence &keys,
                         const std::function<void()> &trigger) {
        QAction *action = menu->addAction(label, keys, this, trigger);
        action->setObjectName(name);
        return action;
    };
    m_name = add(u"copyName"_s, Tr::tr("Copy &name"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_N),
                 [this] { copy(m_selection.object ? m_selection.object->key.toString() : m_selection.title); });
    m_url =
        add(u"copyUrl"_s, Tr::tr("Copy &URL"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_L), [this] { copy(url()); });
    m_yaml = add(u"copyYaml"_s, Tr::tr("Copy &YAML, redacted"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Y), [this] {
        readMaskedYaml(m_session, *m_selection.object, this, [this](const Result<QString> &text) { copy(text); });
    });
    m_markdown = add(u"copyMarkdown"_s, Tr::tr("Copy as &Markdown"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_M),
                     [this] { copy(m_selection.toMarkdown()); });
    m_kubectl =
        add(u"copyKubectl"_s, Tr::tr("Copy &kubectl line"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_K), [this] {
            copy(kubectlLine(m_session.options().cluster, m_session.origin().context, *m_selection.object));
        });
    setSelection({});
}

QString CopyActions::url() const
{
    const Host *host = m_session.analysis() ? m_selection.hostIn(*m_session.analysis()) : nullptr;
    if (!host || host->routes.isEmpty())
        return {};
    const Route *route = m_selection.route ? host->route(*m_selection.route) : nullptr;
    return sampleUrls(sampleOrigins(*host), route ? samplePaths(*route) : QStringList{u"/"_s}).value(0);
}

void CopyActions::setSelection(const Explanation &selection)
{
    m_selection = selection;
    m_name->setEnabled(!selection.title.isEmpty());
    m_markdown->setEnabled(!selection.title.isEmpty());
    m_url->setEnabled(!url().isEmpty());
    m_yaml->setEnabled(selection.object.has_value());
    m_kubectl->setEnabled(selection.object && !m_session.origin().context.isEmpty());
}

void CopyActions::copy(const Result<QString> &text)
{
    if (text)
        QGuiApplication::clipboard()->setText(printable(*text));
    emit told(text ? Tr::tr("Copied.") : text.error().message);
}

void readMaskedYaml(const Session &session, const ObjectRef &ref, QObject *owner, const Callback<QString> &done)
{
    readFullText(session, {ref}, owner, [ref, done](const Result<QList<QJsonObject>> &found) {
        if (found && found->first().isEmpty())
            done(failure(Error::NotFound, Tr::tr("The text of %1 is not available.").arg(ref.toString())));
        else
            done(found.map([](const QList<QJsonObject> &objects) { return maskedYaml(objects.first()); }));
    });
}

} // namespace gatehouse
