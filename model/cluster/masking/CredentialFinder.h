#pragma once

#include <QHash>
#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <memory>

namespace gatehouse {

/// A piece of text that may be a password, token or key.
struct SensitiveText {
    enum class Origin { Secret, Environment, Argument, Other };

    /// Unique within its object, and the same in another version of it: "spec.containers[web].args --password".
    QString place;
    QString text;
    /// What must follow a stand-in so that validation reads the same, such as the "$" that makes a header invalid.
    QString residue;
    Origin origin = Origin::Other;
};

/// Finds the credentials in an object or a text, and returns it with each one replaced. Where a value is usually a
/// credential, all of it counts unless it is known to be none. Elsewhere a name or a shape must give it away.
/// Stand-ins are found again in the same places. Most callers want Masking.h.
class CredentialFinder
{
public:
    using Replace = std::function<QString(const SensitiveText &)>;

    explicit CredentialFinder(Replace replace);

    QJsonObject inObject(const QJsonObject &object) const;
    /// The value of an annotation or a ConfigMap key.
    QString inValue(const QString &name, const QString &value) const;
    QString inHeader(const QString &name, const QString &value, const QString &residue = {}) const;
    QString inUrl(const QString &url) const;
    /// Free text, such as a configuration file.
    QString inText(const QString &text) const;
    /// "NAME: VALUE, …", as in nginx.org/proxy-set-headers.
    QString inRequestHeaders(const QString &list) const;
    /// "NAME:VALUE:always, …", as in nginx.org/add-header.
    QString inResponseHeaders(const QString &list) const;
    QString inSnippet(const QString &snippet) const;
    QStringList inArguments(const QStringList &words) const;

    /// All of a text. The label tells it from others in the same field. White space around it stays.
    QString whole(const QString &label, const QString &text, const QString &residue = {}) const;
    /// A finder for a part of what this one searches.
    [[nodiscard]] CredentialFinder at(const QString &step) const;
    [[nodiscard]] CredentialFinder from(SensitiveText::Origin origin) const;

private:
    struct Shared {
        Replace replace;
        QHash<QString, int> occurrences;
    };

    std::shared_ptr<Shared> m_shared;
    QString m_place;
    SensitiveText::Origin m_origin = SensitiveText::Origin::Other;
};

/// Whether a text holds a stand-in, or one of the marks that people are shown.
bool isStandIn(const QString &text);
/// Whether the name of a flag, key or parameter says that its value is a credential, as "db-password" does.
bool namesCredential(const QString &name);
/// Whether a query, or a pattern for one, gives such a name a value.
[[nodiscard]] bool setsCredential(const QString &query);
/// Whether a value has the shape of a setting: numbers, sizes and words in lower case, as in "info" or "db.local:5432".
bool looksLikeSetting(const QString &value);
/// Whether a value is nothing but NGINX variables, or a Kubernetes reference such as "$(PASSWORD)".
bool isOnlyVariables(const QString &value);

} // namespace gatehouse
