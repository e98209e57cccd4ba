#include "CredentialFinder.h"
#include "Masking.h"
#include "Names.h"
#include "Tr.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <utility>

namespace gatehouse {
namespace {

/// How the names of credentials end.
const QString &credentialEndings()
{
    static const QString endings =
        u"password|passwd|passphrase|pwd|(?<![a-z])(?:pass|pw|pin|sig|auth)|(?:db|require|key|store)pass|masterauth|secret|token|"
        "(?<![a-z])key|(?:api|access|secret|private|license|licence|master|account|auth|app|signing|encryption)key|"
        "credentials?|creds|authorization|bearer|cookie|signature|salt|jwt|dsn|connection[-_.]?string|"
        // These may also be followed by whose they are, as in PASSWORD_ADMIN or SECRET_KEY_BASE.
        "(?:password|passwd|secret|token|api[-_]?key)(?:[-_.](?!(?:file|path|dir|name|namespace|ref|url|uri|endpoint|type|"
        "ttl|timeout|length|enabled|header|template|audience|expir[a-z]+)s?(?![a-z]))[a-z]{1,20}+){1,3}"_s;
    return endings;
}

bool isSwitch(const QString &value)
{
    return value == "true"_L1 || value == "false"_L1;
}

/// Headers whose values are about the message or the browser, and never about who may do what.
bool isPublicHeader(const QString &name)
{
    static const WholePattern known(
        u"(?i)host|accept(-[a-z]+)?|content-[-a-z]+|user-agent|connection|upgrade|cache-control|pragma|expires|vary|"
        "allow|origin|server|retry-after|alt-svc|x-real-ip|x-forwarded-(for|host|port|proto|prefix|scheme|ssl)|"
        "access-control-[-a-z]+|cross-origin-[-a-z]+|strict-transport-security|x-frame-options|x-content-type-options|"
        "x-xss-protection|x-robots-tag|(referrer|permissions|feature)-policy"_s);
    return known.matches(name.trimmed());
}

bool hasLettersAndDigits(QStringView text)
{
    constexpr qsizetype shortest = 16;
    return text.size() >= shortest && std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); })
           && std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
}

/// In a path, digits and small letters alone are usually a commit or a generated name.
bool looksRandom(const QString &text)
{
    return hasLettersAndDigits(text) && text != text.toLower() && text != text.toUpper();
}

/// The text with the last group of each match replaced.
QString withMatchesReplaced(const QString &text, const QRegularExpression &pattern,
                            const std::function<QString(const QRegularExpressionMatch &, const QString &)> &replace)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        result += QStringView(text).sliced(copied, match.capturedStart(group) - copied);
        result += replace(match, match.captured(group));
        copied = match.capturedEnd(group);
    }
    return result + text.sliced(copied);
}

/// A mark of what makes the controller refuse a header's value, if anything does.
QString flawOfHeaderValue(const QString &written)
{
    static const WholePattern escaped(uR"((?s)(?:[^"\\]++|\\.)*+)"_s);
    const QString value = written.trimmed();
    if (value.contains(u'$'))
        return u"$"_s;
    if (value.contains(u'\n') || value.contains(u'\r'))
        return u"\n…"_s;
    return escaped.matches(value) ? QString() : u"\""_s;
}

/// Where a colon was forgotten, or a value has a comma, a credential stands in a name's place.
QString searchHeaderName(const CredentialFinder &finder, const QString &name)
{
    static const WholePattern usual(uR"(\s*[-_.A-Za-z]*+(\d{1,3}[-_.A-Za-z]*+)?\s*)"_s);
    static const WholePattern valid(uR"(\s*([-A-Za-z0-9]+|\(hidden\))\s*)"_s);
    if (usual.matches(name) && !isStandIn(name))
        return name;
    return finder.whole(u"name"_s, name, valid.matches(name) ? QString() : u"?"_s);
}

QString searchHeaderValue(const CredentialFinder &finder, const QString &name, const QString &shownName,
                          const QString &value)
{
    const QString flaw = flawOfHeaderValue(value);
    return shownName == name && !isStandIn(name) ? finder.inHeader(name, value, flaw)
                                                 : finder.whole(u"value"_s, value, flaw);
}

/// Flags whose values name things, as most of the controller's do.
bool takesName(const QString &flag)
{
    static const QRegularExpression ending(
        u"(namespaces?|class|configmaps?|configuration|service|ingresslink|label|selector|name|tls-secret|port|path|"
        "file|dir|cidrs|level|format|host|address|url|uri|endpoint|group|version)$"_s);
    return flag.contains(ending);
}

QString searchFlagValue(const CredentialFinder &finder, const QString &flag, const QString &value)
{
    static const WholePattern oneLetter(u"-[A-Za-z]"_s);
    static const WholePattern number(uR"(\d{1,5})"_s);
    if (isSwitch(value) || isOnlyVariables(value))
        return value;
    if (namesCredential(flag) || value == standIn || value == hiddenMark)
        return finder.whole(flag, value);
    const bool isName = takesName(flag) && !value.contains(u'@');
    if ((isName || value.contains("://"_L1)) && !value.contains(u' '))
        return finder.at(u' ' + flag).inText(value);
    // "-p" may be a port or a password.
    const bool isSetting = oneLetter.matches(flag) ? number.matches(value) : looksLikeSetting(value);
    return isSetting ? value : finder.whole(flag, value);
}

/// With one dash and no "=", a word may also be a letter and its value, as in mysql's -pPASSWORD.
bool isBareFlag(const QString &word)
{
    static const WholePattern flag(uR"(--|--[A-Za-z][-_.A-Za-z]*+\d?|-[A-Za-z]|-[b-oq-z][a-z]++(-[a-z]++\d?)++)"_s);
    return flag.matches(word);
}

} // namespace

bool isStandIn(const QString &text)
{
    return text.contains(standIn) || text.contains(hiddenMark) || text.contains("(hidden,"_L1);
}

bool namesCredential(const QString &name)
{
    static const QRegularExpression credential(u"(?:%1)[-_.\\d]*$"_s.arg(credentialEndings()));
    // These hold the name of a Secret, or of a way to log in.
    static const QRegularExpression reference(
        u"(tls|ssl|ca|auth|pull|existing)[-_.]?secret$|(topology|label|annotation|hash|cache)[-_.]?key$"_s);
    static const QRegularExpression wordStart(u"(?<=[a-z])(?=[A-Z])"_s);
    const QString words = QString(name).replace(wordStart, u"-"_s).toLower();
    return words.contains(credential) && !words.contains(reference);
}

bool looksLikeSetting(const QString &value)
{
    static const WholePattern setting(
        uR"((?:(?:\d{1,5}[a-zA-Z]{0,2}|v\d|[a-z]{1,20})(?![a-zA-Z\d])|[-_./,*=+]|:(?=\d|//)|\$\w++|\$\(\w++\))*+)"_s);
    return setting.matches(value) && !isStandIn(value);
}

bool isOnlyVariables(const QString &value)
{
    static const WholePattern variables(
        uR"(\s*((Bearer|Basic) )?(\$[a-z_][a-z_\d]*+|\$\d|\$\{\w++\}|\$\(\w++\)|[-:/?,. ])++\s*)"_s);
    return value.contains(u'$') && variables.matches(value);
}

QString CredentialFinder::inHeader(const QString &name, const QString &value, const QString &residue) const
{
    if (isPublicHeader(name) || isOnlyVariables(value))
        return value;
    return whole(u"header "_s + name.trimmed().toLower(), value, residue);
}

QString CredentialFinder::inUrl(const QString &url) const
{
    static const QRegularExpression part(
        uR"(://([^/?#\s:]*+:\S{0,2048}|[^/?#\s]*)(?=@)|[?&;]([^=&;#?]*+)=([^&;#]*+)|/([^/?#]++))"_s);
    return withMatchesReplaced(url, part, [this](const QRegularExpressionMatch &match, const QString &text) {
        const bool isLogin = match.lastCapturedIndex() == 1;
        const QString parameter = match.captured(2);
        const bool isToken = parameter.isEmpty() ? looksRandom(text) : hasLettersAndDigits(text);
        const bool isCredential = isLogin || namesCredential(parameter) || isToken || isStandIn(text);
        return isCredential && !isOnlyVariables(text) ? whole(u"url "_s + parameter, text) : text;
    });
}

QString CredentialFinder::inText(const QString &text) const
{
    enum Group { PrivateKey = 1, Url, HeaderName, HeaderValue, Token, Name };
    static const QString value = uR"re((?|"((?:[^"\\\n]++|\\.)*+)|'([^'\n]*+)|([^\s"'%1][^\n%1]*+)))re"_s;
    static const QRegularExpression sign(
        uR"re(BEGIN [A-Z ]{0,20}PRIVATE KEY-----((?:[^-]++|-(?!----))++))re"
        uR"re(|(://[^\s"'<>]++))re"
        uR"re(|_header[ \t]++([-\w]++)[ \t]++%1)re"
        uR"re(|\b(?:Bearer|Basic) ((?=[-\w.~+/]*[-\d=A-Z])[-\w.~+/=]{8,}+|\(hidden\)))re"
        uR"re(|((?i:%2))(?:["']?[ \t]*+[:=>]|(?<=requirepass|masterauth) )[ \t]*+(?:[|>][-+]?\n[ \t]++)?%3)re"_s.arg(
            value.arg(u';'), credentialEndings(), value.arg(QString())));
    return withMatchesReplaced(text, sign, [this](const QRegularExpressionMatch &match, const QString &found) {
        switch (match.lastCapturedIndex()) {
        case PrivateKey:
            return whole(u"private key"_s, found);
        case Url:
            return inUrl(found);
        case HeaderValue:
            return inHeader(match.captured(HeaderName), found);
        case Token:
            return whole(u"token"_s, found);
        default:
            return isSwitch(found) || isOnlyVariables(found) ? found : whole(match.captured(Name).toLower(), found);
        }
    });
}

QString CredentialFinder::inRequestHeaders(const QString &list) const
{
    QStringList items = list.split(u',');
    for (QString &item : items) {
        const QString name = item.section(u':', 0, 0);
        const QString shownName = searchHeaderName(*this, name);
        item = item.contains(u':') ? shownName + u':' + searchHeaderValue(*this, name, shownName, item.section(u':', 1))
                                   : shownName;
    }
    return items.join(u',');
}

QString CredentialFinder::inResponseHeaders(const QString &list) const
{
    QStringList items = list.split(u',');
    for (QString &item : items) {
        const QString name = item.section(u':', 0, 0);
        const QString flag = item.section(u':', 2);
        QStringList parts{searchHeaderName(*this, name)};
        if (item.contains(u':'))
            parts.append(searchHeaderValue(*this, name, parts.first(), item.section(u':', 1, 1)));
        const bool isFlagOpen = isPublicHeader(name) || flag.trimmed().compare("always"_L1, Qt::CaseInsensitive) == 0;
        if (item.count(u':') > 1)
            parts.append(isFlagOpen ? flag : whole(u"flag"_s, flag));
        item = parts.join(u':');
    }
    return items.join(u',');
}

QStringList CredentialFinder::inArguments(const QStringList &words) const
{
    static const WholePattern flagWithValue(
        uR"((?s)(--[A-Za-z][-_.\w]*+|-D[-_.\w]++|-[a-z][-_.a-z]*+\d?)=(?!=)(.*))"_s);
    static const WholePattern program(uR"(/[-_./a-z\d]*|[a-z]{1,15}(-[a-z]{1,15})*\d?)"_s);
    QStringList shown;
    QString openFlag;
    for (const QString &word : words) {
        const QString flag = std::exchange(openFlag, QString());
        const bool isValueWithDash = flag.startsWith("--"_L1) && namesCredential(flag) && !word.startsWith("--"_L1);
        // The first words are the program and its subcommands, as in "app serve".
        const bool isProgram = shown.size() < 2 && !shown.value(0).startsWith(u'-');
        if (const auto match = flagWithValue.match(word); match.hasMatch() && !namesCredential(flag)) {
            shown.append(match.captured(1) + u'=' + searchFlagValue(*this, match.captured(1), match.captured(2)));
        } else if (isBareFlag(word) && !isValueWithDash) {
            shown.append(word);
            openFlag = word;
        } else if (!flag.isEmpty()) {
            shown.append(searchFlagValue(*this, flag, word));
        } else {
            const bool isOpen = (isProgram || word.startsWith(u'/')) && program.matches(word) && !isStandIn(word);
            shown.append(isOpen || isOnlyVariables(word) ? word : whole(u"word"_s, word));
        }
    }
    return shown;
}

} // namespace gatehouse
