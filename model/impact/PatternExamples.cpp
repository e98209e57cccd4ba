#include "PatternExamples.h"

#include "NginxPattern.h"
#include "Tr.h"

#include <QByteArrayView>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace gatehouse {
namespace {

constexpr qsizetype mostExamples = 6;
constexpr qsizetype longestExample = 1000;

/// One letter that a class, an escape or a dot stands for.
QString letterMatching(const QString &atom)
{
    const NginxPattern pattern(u'^' + atom + u'$');
    for (const char letter : QByteArrayView("a1A/._-bcdefghijklmnopqrstuvwxyz023456789~+@,:=$()*")) {
        if (pattern.match(QByteArrayView(&letter, 1)).kind == NginxPattern::Outcome::Matched)
            return QChar::fromLatin1(letter);
    }
    return {};
}

/// It recurses as deep as groups nest, which PCRE has already limited.
class ExampleMaker
{
public:
    explicit ExampleMaker(QString pattern) : m_pattern(std::move(pattern)) {}

    QStringList alternatives()
    {
        QStringList examples = sequence();
        while (take(u'|'))
            examples.insert(1, sequence().first());
        return examples.mid(0, mostExamples);
    }

private:
    bool take(QChar letter)
    {
        const bool isNext = m_at < m_pattern.size() && m_pattern[m_at] == letter;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    QRegularExpressionMatch take(const QRegularExpression &expression)
    {
        QRegularExpressionMatch match = expression.match(m_pattern, m_at, QRegularExpression::NormalMatch,
                                                         QRegularExpression::AnchorAtOffsetMatchOption);
        m_at += match.capturedLength();
        return match;
    }

    QStringList sequence()
    {
        QStringList examples{QString()};
        while (m_at < m_pattern.size() && m_pattern[m_at] != u'|' && m_pattern[m_at] != u')') {
            const QStringList endings = repeated(atom());
            QStringList longer;
            for (const QString &ending : endings) {
                for (const QString &example : std::as_const(examples))
                    longer.append((example + ending).left(longestExample));
            }
            examples = longer.mid(0, mostExamples);
        }
        return examples;
    }

    QStringList atom()
    {
        static const QRegularExpression set(uR"(\[\^?\]?(\[:\w+:\]|\\.|[^]])*\]|\\.|\.)"_s);
        if (take(u'('))
            return group();
        if (take(u'^') || take(u'$'))
            return {QString()};
        if (const QRegularExpressionMatch match = take(set); match.hasMatch())
            return {letterMatching(match.captured())};
        return {m_pattern[m_at++]};
    }

    QStringList group()
    {
        static const QRegularExpression lookAround(uR"(\?<?[=!])"_s);
        static const QRegularExpression nameOrFlags(uR"(\?(P?<\w+>|[-a-zA-Z]*:?))"_s);
        const bool takesNoText = take(lookAround).hasMatch();
        if (!takesNoText)
            take(nameOrFlags);
        const QStringList examples = alternatives();
        take(u')');
        return takesNoText ? QStringList{QString()} : examples;
    }

    QStringList repeated(QStringList examples)
    {
        static const QRegularExpression quantifier(uR"((?:([*?])|\+|\{(\d+)(?:,\d*)?\})[?+]?)"_s);
        const QRegularExpressionMatch match = take(quantifier);
        if (match.hasCaptured(1))
            examples.append(QString());
        if (match.hasCaptured(2)) {
            for (QString &example : examples)
                example = example.repeated(std::min<qsizetype>(match.captured(2).toInt(), longestExample));
        }
        return examples;
    }

    QString m_pattern;
    qsizetype m_at = 0;
};

} // namespace

QStringList examplesOf(const QString &pattern)
{
    return ExampleMaker(pattern).alternatives();
}

} // namespace gatehouse
