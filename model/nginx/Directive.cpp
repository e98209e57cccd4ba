#include "Directive.h"

#include "Names.h"

#include <QCryptographicHash>

#include <algorithm>
#include <iterator>

namespace gatehouse {
namespace {

QString onOneLine(QString text)
{
    std::ranges::replace_if(
        text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
    return text;
}

void printInto(QList<ConfigLine> &lines, const Directive &node, int depth, const std::optional<ObjectRef> &inherited)
{
    const std::optional<ObjectRef> &source = node.source ? node.source : inherited;
    const QString indent(qsizetype(depth) * 4, u' ');
    if (node.form == Directive::Form::Comment) {
        lines.append({indent + u"# "_s + onOneLine(node.words.first()), node.origin, source});
        return;
    }
    if (node.form == Directive::Form::Snippet) {
        // Neither indented nor commented, because a line of it may end inside quotes.
        for (const QString &line : node.words.first().split(u'\n'))
            lines.append({line, {.setBy = node.origin.setBy}, source});
        return;
    }
    QStringList words;
    std::ranges::transform(node.words, std::back_inserter(words), quotedWord);
    const bool isBlock = node.form == Directive::Form::Block;
    if (isBlock && node.words.first() != "if"_L1 && !lines.isEmpty() && !lines.last().text.endsWith(u'{'))
        lines.append(ConfigLine{{}, {}, source});
    lines.append({indent + words.join(u' ') + (isBlock ? u" {"_s : u";"_s), node.origin, source});
    for (const Directive &child : node.children)
        printInto(lines, child, depth + 1, source);
    if (isBlock)
        lines.append({indent + u'}', {}, source});
}

} // namespace

Directive &Directive::add(QStringList childWords, Option childOrigin)
{
    return add({.words = std::move(childWords), .origin = std::move(childOrigin)});
}

Directive &Directive::add(Directive child)
{
    return children.emplace_back(std::move(child));
}

void Directive::comment(const Phrase &text, Option childOrigin)
{
    add({{text.toString(Language::English)}, Form::Comment, {}, std::move(childOrigin)});
}

void Directive::snippet(const Option &text)
{
    comment(Phrase::tr("A snippet:"), text);
    add({{text.value}, Form::Snippet, {}, text});
}

QList<ConfigLine> printLines(const Directive &root)
{
    QList<ConfigLine> lines;
    for (const Directive &child : root.children)
        printInto(lines, child, 0, root.source);
    return lines;
}

QByteArray configText(const QList<ConfigLine> &lines)
{
    QString text;
    for (const ConfigLine &line : lines) {
        text += line.text;
        if (line.origin.setBy && !line.origin.key.isEmpty())
            text += onOneLine(u" # %1, %2"_s.arg(line.origin.key, line.origin.setBy->toString()));
        text += u'\n';
    }
    return text.toUtf8();
}

QString quotedWord(const QString &word)
{
    const auto isHarmless = [](QChar letter) {
        return letter.unicode() < 128
               && (letter.isLetterOrNumber() || QStringView(u"_./:=$@*~^,+-[]()?&%!|").contains(letter));
    };
    if (!word.isEmpty() && std::ranges::all_of(word, isHarmless))
        return word;
    static const QString special = u"\"\t\r\n"_s;
    // Before any other character NGINX keeps a backslash, so patterns stay readable.
    static const QString escapable = special + u"\\'trn"_s;
    QString written = u"\""_s;
    for (qsizetype at = 0; at < word.size(); ++at) {
        if (const qsizetype index = special.indexOf(word[at]); index >= 0)
            written += u'\\' + QString(QChar(u"\"trn"[index]));
        else if (word[at] == u'\\' && (at + 1 == word.size() || escapable.contains(word[at + 1])))
            written += u"\\\\"_s;
        else
            written += word[at];
    }
    return written + u'"';
}

QString plainName(const QString &name)
{
    static const WholePattern plain(u"[a-z0-9_.*-]*"_s);
    if (plain.matches(name))
        return name;
    QString safe;
    for (const QChar letter : name)
        safe += plain.matches(letter) ? QString(letter) : u"+%1+"_s.arg(static_cast<uint>(letter.unicode()), 0, 16);
    return safe;
}

QString fileNameFor(const QString &name)
{
    const QString plain = plainName(name).replace(u'*', "+2a+"_L1);
    const QByteArray digest = QCryptographicHash::hash(plain.toUtf8(), QCryptographicHash::Sha1).toHex();
    return plain.size() < 200 ? plain : QString::fromLatin1(digest) + plain.right(150);
}

QString mapKey(const QString &value)
{
    static const QStringList keywords{u"default"_s, u"hostnames"_s, u"include"_s, u"volatile"_s};
    return keywords.contains(value) ? u'\\' + value : value;
}

} // namespace gatehouse
