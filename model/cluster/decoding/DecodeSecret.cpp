#include "DecodeKinds.h"
#include "JsonNode.h"
#include "KeyPair.h"
#include "Secret.h"
#include "Tr.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QMap>
#include <QString>

#include <algorithm>
#include <iterator>
#include <utility>

namespace gatehouse::decode {

void secret(const JsonNode &root, Secret &object)
{
    QMap<QString, QByteArray> values;
    for (const auto &[key, value] : root["data"].members()) {
        QByteArray encoded = QByteArrayView(value.bytes()).toByteArray();
        encoded.removeIf([](char byte) { return byte == '\n' || byte == '\r'; });
        const auto decoded = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded || encoded.size() % 4 != 0)
            value.refuse(Tr::tr("it must be base64; plain text belongs under stringData"));
        values.insert(toQString(key), *decoded);
    }
    for (const auto &[key, value] : root["stringData"].members())
        values.insert(toQString(key), QByteArrayView(value.bytes()).toByteArray());

    object.type = root["type"].string(u"Opaque"_s);
    object.dataKeys = values.keys();
    object.lastChange = lastChange(root);
    if (values.contains(u"tls.crt"_s) || values.contains(u"tls.key"_s))
        object.pair = inspectKeyPair(values.value(u"tls.crt"_s), values.value(u"tls.key"_s));
    if (object.type == "nginx.org/ca"_L1 || (object.pair && values.contains(u"ca.crt"_s)))
        object.authority = inspectAuthority(values.value(u"ca.crt"_s));
    if (object.type == "nginx.org/apikey"_L1) {
        QByteArrayList &digests = object.apiKeys.emplace();
        std::ranges::transform(std::as_const(values), std::back_inserter(digests), digestOfApiKey);
        std::sort(digests.begin(), digests.end());
        object.repeatsApiKey = std::adjacent_find(digests.cbegin(), digests.cend()) != digests.cend();
    }
}

} // namespace gatehouse::decode
