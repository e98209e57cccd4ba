#include "FaultyField.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <functional>

namespace gatehouse {
namespace {

using LeafTest = std::function<bool(const Leaf &)>;

bool isAmong(Code code, std::initializer_list<Code> codes)
{
    return std::ranges::find(codes, code) != codes.end();
}

/// Whether a word stands in a text as a whole.
bool mentions(const QString &text, const QString &word)
{
    const auto continues = [&](qsizetype at) {
        return at >= 0 && at < text.size() && (text[at].isLetterOrNumber() || text[at] == u'-' || text[at] == u'_');
    };
    for (qsizetype at = word.isEmpty() ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        if (!continues(at - 1) && !continues(at + word.size()))
            return true;
    }
    return false;
}

/// Findings name what is at fault in their words, their related objects, their path or their host, in that order of
/// precision.
class FieldSearch
{
public:
    FieldSearch(const Finding &finding, const QList<Leaf> &leaves) : m_finding(finding), m_leaves(leaves)
    {
        for (const Phrase &argument : finding.arguments)
            m_words += argument.toString(Language::English) + u' ';
    }

    [[nodiscard]] const Leaf *find() const
    {
        const Leaf *host =
            first([&](const Leaf &leaf) { return leaf.key == "host"_L1 && leaf.text == m_finding.host; });
        const Leaf *path =
            nearest(host, [&](const Leaf &leaf) { return leaf.key == "path"_L1 && leaf.text == m_finding.path; });
        for (const Leaf *found :
             {namedField(), namedKey(), ofCode(), relatedName(path ? path : host), path, namedValue(), host}) {
            if (found)
                return found;
        }
        return nullptr;
    }

private:
    [[nodiscard]] const Leaf *first(const LeafTest &test) const { return nearest(nullptr, test); }

    /// Of those that pass, the one that shares most of its way with `other`.
    [[nodiscard]] const Leaf *nearest(const Leaf *other, const LeafTest &test) const
    {
        const Leaf *best = nullptr;
        qsizetype longest = -1;
        for (const Leaf &leaf : m_leaves) {
            if (!test(leaf))
                continue;
            const qsizetype shared =
                other ? std::ranges::mismatch(leaf.pointer, other->pointer).in1 - leaf.pointer.begin() : 0;
            if (shared > longest) {
                best = &leaf;
                longest = shared;
            }
        }
        return best;
    }

    /// "spec.routes[0].action", or as much of it as the object has.
    [[nodiscard]] const Leaf *namedField() const
    {
        static const QRegularExpression field(uR"(\bspec(\.[\w-]+|\[\d+\])+)"_s);
        const Leaf named{u'/' + field.match(m_words).captured().replace(u'.', u'/').replace(u'[', u'/').remove(u']')
                         + u'/'};
        if (!named.pointer.startsWith("/spec/"_L1))
            return nullptr;
        const QString top = named.pointer.section(u'/', 0, 2);
        return nearest(&named, [&](const Leaf &leaf) { return leaf.pointer.startsWith(top); });
    }

    /// An annotation, or a key of the ConfigMap. Of several, the one that is named first.
    [[nodiscard]] const Leaf *namedKey() const
    {
        const Leaf *best = nullptr;
        qsizetype earliest = m_words.size();
        for (const Leaf &leaf : m_leaves) {
            const bool isKey = leaf.pointer.startsWith(
                m_finding.subject.kind == Kind::ConfigMap ? "/data/"_L1 : "/metadata/annotations/"_L1);
            const QString bare = leaf.key.section(u'/', -1);
            const QString word =
                leaf.key.startsWith("nginx.org/"_L1) && bare.contains(u'-') && !mentions(m_words, leaf.key) ? bare
                                                                                                            : leaf.key;
            if (isKey && mentions(m_words, word) && m_words.indexOf(word) < earliest) {
                best = &leaf;
                earliest = m_words.indexOf(word);
            }
        }
        return best;
    }

    [[nodiscard]] const Leaf *ofCode() const
    {
        using enum Code;
        if (isAmong(m_finding.code, {ClassUnserved, ClassConflict}))
            return first([](const Leaf &leaf) {
                return leaf.key == "ingressClassName"_L1 || leaf.key.endsWith("/ingress.class"_L1);
            });
        if (isAmong(m_finding.code, {FlagsIgnored, SettingUnresolved}))
            return first([&](const Leaf &leaf) {
                return leaf.key == "args"_L1 && leaf.text.section(u'=', 0, 0).endsWith(m_words.section(u' ', 0, 0));
            });
        if (m_finding.subject.kind == Kind::Secret)
            return first([&](const Leaf &leaf) {
                return leaf.key == (m_finding.code == SecretWrongType ? "type"_L1 : "tls.crt"_L1);
            });
        return nullptr;
    }

    [[nodiscard]] const Leaf *relatedName(const Leaf *near) const
    {
        const ObjectRef related = m_finding.related.value(0, m_finding.subject);
        if (related.kind != Kind::Service && related.kind != Kind::Secret && related.kind != Kind::Policy)
            return nullptr;
        const Leaf *name = nearest(near, [&](const Leaf &leaf) {
            const bool isForService = leaf.pointer.endsWith("/service/name"_L1) || leaf.key.startsWith("service"_L1);
            const bool fits = related.kind == Kind::Service
                                  ? isForService
                                  : leaf.pointer.contains(related.kind == Kind::Secret ? "secret"_L1 : "policies"_L1,
                                                          Qt::CaseInsensitive);
            return fits && leaf.text.section(u'/', -1) == related.key.name;
        });
        if (!name || !isAmong(m_finding.code, {Code::ServicePortMissing, Code::PortMatchedUnnamed}))
            return name;
        return nearest(name, [](const Leaf &leaf) { return leaf.pointer.contains("port"_L1, Qt::CaseInsensitive); });
    }

    /// The longest path or host that the words quote.
    [[nodiscard]] const Leaf *namedValue() const
    {
        const Leaf *best = nullptr;
        for (const Leaf &leaf : m_leaves) {
            const bool isQuoted = (leaf.key == "path"_L1 || leaf.key == "host"_L1) && leaf.text.size() > 1
                                  && mentions(m_words, leaf.text);
            if (isQuoted && (!best || leaf.text.size() > best->text.size()))
                best = &leaf;
        }
        return best;
    }

    const Finding &m_finding;
    const QList<Leaf> &m_leaves;
    QString m_words;
};

} // namespace

WantedField faultyFieldOf(const Finding &finding)
{
    return {finding.subject, [&finding](const QList<Leaf> &leaves) { return FieldSearch(finding, leaves).find(); }};
}

} // namespace gatehouse
