# NGINX's words and patterns, and the findings.
gatehouse_layer(routing
    USES gatehouse_cluster
    LIBRARIES PkgConfig::PCRE2 OpenSSL::SSL)
