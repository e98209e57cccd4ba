#pragma once

#include <QStringList>

#include <optional>

namespace gatehouse {

/// A word after NGINX's reader has resolved its escapes. Unknown ones keep their backslash.
QString asNginxReads(const QString &word);

/// A size such as "16k" in bytes, or nothing where NGINX would refuse it.
std::optional<qint64> nginxSize(const QString &text);
/// A time such as "1m30s" in whole seconds.
qint64 nginxSeconds(const QString &text);

/// The names after each "$" of a value. A "$" without a name gives an empty one.
QStringList variablesIn(const QString &text);
bool isBuiltInVariable(const QString &name);

/// Where NGINX would take text that stands without quotes to end, or -1.
qsizetype indexOfWordBreak(const QString &text);
/// Whether the controller's printf takes the quote after this path for part of a percent sign's verb.
bool swallowsClosingQuote(const QString &path);

/// A directive as it was written in a snippet.
struct SnippetDirective {
    QStringList words;
    bool hasBlock = false;
};

/// The outermost directives of a snippet, or nothing where its quotes, braces or semicolons do not add up.
std::optional<QList<SnippetDirective>> parseSnippet(const QString &text);

/// Whether a request gets the same answer with the directive as without it.
bool cannotChangeTheAnswer(const SnippetDirective &directive);

bool isValidCipherList(const QString &ciphers);

} // namespace gatehouse
