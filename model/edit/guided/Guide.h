#pragma once

#include "Analysis.h"
#include "ChangeFlow.h"
#include "Edits.h"

namespace gatehouse {

/// One question of a guided change.
struct GuideField {
    enum class Type {
        Text,
        Choice,
        Suggestion, ///< A choice, or any other text.
        File,
        Remark, ///< No question: its label is a sentence on what will happen.
    };

    QString name;
    Type type = Type::Text;
    QString label;
    QString value; ///< The answer, or what stands for it until there is one.
    QStringList choices;
    QString hint;
    bool followsEarlier = false; ///< Its answer is about an earlier one, and lapses with it.
};

/// Asks a guide's questions, each of which may depend on the answers before it.
class Interview
{
public:
    explicit Interview(StringMap answers) : m_given(std::move(answers)) {}

    /// Returns the answer in force.
    QString ask(GuideField field);
    void remark(const QString &sentence);

    [[nodiscard]] const QList<GuideField> &fields() const { return m_fields; }
    [[nodiscard]] StringMap answers() const;

private:
    StringMap m_given;
    QList<GuideField> m_fields;
};

/// A change that is made from a few answers. Its functions are pure.
struct Guide {
    QString id;
    QString title;
    void (*interview)(const Analysis &, Interview &);
    /// The objects whose whole text it may need.
    QList<ObjectRef> (*needs)(const Analysis &, const StringMap &answers);
    Result<void> (*edit)(Edits &, const StringMap &answers);
};

Guide exposeGuide();
Guide addPathGuide();
Guide movePathGuide();
Guide canaryGuide();
Guide certificateGuide();
Guide settingsGuide();

/// It writes nothing. The session must outlive the source.
ChangeSource guidedChange(const Session &session, const Guide &guide, const StringMap &answers);

} // namespace gatehouse
