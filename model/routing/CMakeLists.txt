# The routing model, into which every source is translated; NGINX's words and patterns, and the findings.
gatehouse_layer(routing
    USES gatehouse_cluster gatehouse_tables
    LIBRARIES PkgConfig::PCRE2 OpenSSL::SSL)
