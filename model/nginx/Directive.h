#pragma once

#include "Object.h"
#include "Option.h"
#include "Phrase.h"

#include <QByteArray>
#include <QStringList>

#include <optional>
#include <utility>
#include <vector>

namespace gatehouse {

/// One node of an NGINX configuration. Its words are what NGINX is to read; only printing quotes them.
struct Directive {
    enum class Form { Simple, Block, Comment, Snippet };

    QStringList words;
    Form form = Form::Simple;
    std::vector<Directive> children;
    Option origin;                   ///< The annotation or ConfigMap key behind it, if any.
    std::optional<ObjectRef> source; ///< Whose it is, and with it whatever is inside.

    static Directive block(QStringList words) { return {std::move(words), Form::Block}; }

    /// The references last until the next child is added.
    Directive &add(QStringList childWords, Option childOrigin = {});
    Directive &add(Directive child);
    void comment(const Phrase &text, Option childOrigin = {});
    /// The one way to get text into a configuration unquoted.
    void snippet(const Option &text);
};

struct ConfigLine {
    QString text;
    Option origin;
    std::optional<ObjectRef> source;
};

/// The children of `root`, one entry for each line of text.
QList<ConfigLine> printLines(const Directive &root);
/// Each line with its origin as a comment.
QByteArray configText(const QList<ConfigLine> &lines);

/// A word as NGINX must find it written in order to read exactly that word.
QString quotedWord(const QString &word);
/// A name that is safe in a path, a URL and a variable-bearing value. Different names stay different.
QString plainName(const QString &name);
/// As that, but short enough for a file, and with nothing that `include` takes for a pattern.
QString fileNameFor(const QString &name);

/// A text or pattern as the key of a `map`, where a few words mean something else.
QString mapKey(const QString &value);

} // namespace gatehouse
