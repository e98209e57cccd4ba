#include "DecodeKinds.h"
#include "JsonNode.h"
#include "KeyPair.h"
#include "Secret.h"
#include "Tr.h"
#include "UnreadPart.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QMap>
#include <QString>

#include <algorithm>
#include <iterator>
#include <utility>

namespace gatehouse::decode {

namespace {

QMap<QString, QByteArray> valuesOfSecret(const JsonNode &root)
{
    QMap<QString, QByteArray> values;
    for (const auto &[key, value] : root["data"].members()) {
        QByteArray encoded = QByteArrayView(value.bytes()).toByteArray();
        if (encoded.startsWith(sopsMark.data())) {
            values.insert(toQString(key), encoded);
            continue;
        }
        encoded.removeIf([](char byte) { return byte == '\n' || byte == '\r'; });
        const auto decoded = QByteArray::fromBase64Encoding(encoded, QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded || encoded.size() % 4 != 0)
            value.refuse(Tr::tr("it must be base64; plain text belongs under stringData"));
        values.insert(toQString(key), *decoded);
    }
    for (const auto &[key, value] : root["stringData"].members())
        values.insert(toQString(key), QByteArrayView(value.bytes()).toByteArray());
    return values;
}

/// SOPS encrypts values one by one, or a whole file that kustomize then puts into a Secret.
QByteArray ciphertextAmong(const QMap<QString, QByteArray> &values)
{
    QByteArray ciphertext;
    for (const QByteArray &value : values) {
        if (const qsizetype start = value.indexOf(sopsMark.data()); start >= 0)
            ciphertext += value.mid(start, value.indexOf(']', start) - start);
    }
    return ciphertext;
}

} // namespace

void secret(const JsonNode &root, Secret &object)
{
    const QMap<QString, QByteArray> values = valuesOfSecret(root);
    object.type = root["type"].string(u"Opaque"_s);
    // One that a cluster has stored like that is simply wrong.
    if (const QByteArray ciphertext = object.created ? QByteArray() : ciphertextAmong(values); !ciphertext.isEmpty()) {
        object.content = Secret::Content::Encrypted;
        object.digest = digestOf(ciphertext);
        if (object.type.startsWith(sopsMark))
            object.type.clear();
        return;
    }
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
