#include "PreviewOutput.h"

#include "Json.h"
#include "Markdown.h"
#include "Sarif.h"
#include "Text.h"

namespace gatehouse {

Flag pipelineOutputFlag()
{
    return {{u"output"_s, u"o"_s},
            u"text|json|markdown|sarif"_s,
            Phrase::tr("For people, scripts, a comment on a pull request, or code scanning.")};
}

void printPreview(Invocation &invocation, const Preview &preview, const QStringList &sources,
                  const QList<TextFile> &files)
{
    const QString output = invocation.line().value(u"output");
    if (invocation.wantsJson())
        print(toJson(preview));
    else if (output == "markdown"_L1)
        printVerbatim(toMarkdown(preview, sources).toUtf8());
    else if (output == "sarif"_L1)
        print(toSarif(preview, files, invocation.options().namespaces.value(0, u"default"_s)));
    else
        print((sources.isEmpty() ? QString() : sources.join(u'\n') + u"\n\n"_s) + toText(preview));
}

} // namespace gatehouse
