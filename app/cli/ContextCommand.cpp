#include "ApiClient.h"
#include "CommandLine.h"
#include "Commands.h"
#include "Connection.h"
#include "Invocation.h"
#include "Kubeconfig.h"
#include "Manifest.h"
#include "Phrase.h"
#include "Preferences.h"
#include "Result.h"
#include "SavedConnections.h"
#include "Session.h"
#include "Text.h"

#include <QByteArrayList>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <algorithm>

namespace gatehouse {
namespace {

void finishSaying(const Result<void> &outcome, const QString &sentence)
{
    if (Invocation::failed(outcome))
        return;
    tell(sentence);
    Invocation::finish();
}

void listContexts(Invocation &invocation, const QList<ContextEntry> &entries)
{
    const auto profiles = invocation.options().preferences.profiles();
    if (Invocation::failed(profiles))
        return;
    QJsonArray json;
    QList<QStringList> lines;
    for (const ContextEntry &entry : entries) {
        const ContextProfile profile = profiles->value(entry.name);
        lines.append({(entry.isCurrent ? u"* "_s : u"  "_s) + entry.name, profile.word, entry.server, entry.user,
                      profile.alwaysAudit ? Tr::tr("always audit") : QString()});
        json.append(QJsonObject{{u"name"_s, entry.name},
                                {u"server"_s, entry.server},
                                {u"user"_s, entry.user},
                                {u"current"_s, entry.isCurrent},
                                {u"saved"_s, entry.isSaved},
                                {u"word"_s, profile.word},
                                {u"colour"_s, profile.colour},
                                {u"namespaces"_s, QJsonArray::fromStringList(profile.namespaces)},
                                {u"alwaysAudit"_s, profile.alwaysAudit}});
    }
    invocation.wantsJson() ? print(QJsonObject{{u"schema"_s, 1}, {u"contexts"_s, json}}) : print(alignedText(lines));
    Invocation::finish();
}

Result<void> setProfile(Invocation &invocation, const QString &name, const QList<ContextEntry> &entries)
{
    const CommandLine &line = invocation.line();
    const SessionOptions &options = invocation.options();
    const auto colour = line.choice(u"colour", ContextProfile::colours());
    const auto audit = line.choice(u"always-audit", {u"on"_s, u"off"_s});
    if (!colour || !audit)
        return failure(colour ? audit : colour);
    if (std::ranges::find(entries, name, &ContextEntry::name) == entries.end())
        return failure(Error::NotFound,
                       Tr::tr("There is no context \"%1\"; see \"gatehouse context list\".").arg(name));
    if (*audit == "off"_L1 && options.access == Access::Audit)
        return failure(Error::Refused, Tr::tr("Audit mode cannot be switched off from within audit mode."));
    const auto change = [&](ContextProfile &profile) {
        if (line.has(u"word"))
            profile.word = line.value(u"word");
        if (line.has(u"colour"))
            profile.colour = *colour;
        if (line.has(u"always-audit"))
            profile.alwaysAudit = *audit == "on"_L1;
        if (line.has(u"namespace") || line.has(u"all-namespaces"))
            profile.namespaces = options.namespaces;
    };
    return options.preferences.editProfile(name, change).map([](const ContextProfile &) {});
}

Result<Connection> connectionFromFlags(const CommandLine &line, const QString &name, const QList<ContextEntry> &entries)
{
    QByteArrayList contents;
    for (const QStringView flag : {u"certificate-authority", u"client-certificate", u"token-file", u"client-key"}) {
        const auto file = line.has(flag) ? TextFile::read(line.value(flag)) : TextFile();
        if (!file)
            return failure(file);
        contents.append(file->text);
    }
    return newConnection({name, line.value(u"server"), contents[0], contents[1]}, Credential(contents[2]),
                         Credential(contents[3]), entries);
}

void runContext(Invocation &invocation)
{
    const QStringList &operands = invocation.line().operands();
    const QString verb = operands.value(0, u"list"_s);
    const QString name = operands.value(1);
    const Preferences &preferences = invocation.options().preferences;
    const auto entries = allContexts(preferences, invocation.options().cluster.kubeconfig);
    if (Invocation::failed(entries))
        return;
    if (verb == "list"_L1 && operands.size() <= 1) {
        listContexts(invocation, *entries);
    } else if (verb == "set"_L1 && operands.size() == 2) {
        finishSaying(setProfile(invocation, name, *entries), Tr::tr("Remembered for %1.").arg(name));
    } else if (verb == "forget"_L1 && operands.size() == 2) {
        forgetConnection(preferences, name, &invocation, [name](const Result<void> &outcome) {
            finishSaying(outcome, Tr::tr("Forgot %1 and its secret.").arg(name));
        });
    } else if (verb != "add"_L1 || operands.size() != 2) {
        Invocation::fail({Error::BadInput,
                          Tr::tr("\"gatehouse context\" needs list, or one of set, add and forget and then a name.")});
    } else if (const auto connection = connectionFromFlags(invocation.line(), name, *entries);
               !Invocation::failed(connection)) {
        saveConnection(preferences, *connection, &invocation, [name](const Result<void> &outcome) {
            finishSaying(outcome
                             ? outcome
                             : failure(Error::BadInput, Tr::tr("%1 Nothing was stored.").arg(outcome.error().message)),
                         Tr::tr("Added %1, with its secret in the keychain.").arg(name));
        });
    }
}

} // namespace

Command contextCommand()
{
    return {
        u"context"_s,
        u"list|set|add|forget [NAME]"_s,
        Phrase::tr("List contexts, mark one, or keep a connection in the keychain. It never writes the kubeconfig."),
        u"gatehouse context set prod --word PRODUCTION --colour red --always-audit on"_s,
        {outputFlag(),
         {{u"word"_s}, u"WORD"_s, Phrase::tr("set: shown in the window and in every confirmation.")},
         {{u"colour"_s}, ContextProfile::colours().join(u'|'), Phrase::tr("set: the colour of that word.")},
         {{u"always-audit"_s}, u"on|off"_s, Phrase::tr("set: whether the context is only ever read.")},
         {{u"server"_s}, u"URL"_s, Phrase::tr("add: the API server.")},
         {{u"certificate-authority"_s}, u"FILE"_s, Phrase::tr("add: its authority, unless the system trusts it.")},
         {{u"token-file"_s}, u"FILE"_s, Phrase::tr("add: the token, or - for standard input.")},
         {{u"client-certificate"_s}, u"FILE"_s, Phrase::tr("add: in place of a token.")},
         {{u"client-key"_s}, u"FILE"_s, Phrase::tr("add: the key of that certificate.")}},
        runContext};
}

} // namespace gatehouse
