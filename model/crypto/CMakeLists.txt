# PEM, facts about certificates, and throw-away keys.
gatehouse_layer(crypto
    USES gatehouse_base
    LIBRARIES OpenSSL::Crypto)
