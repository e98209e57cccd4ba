# The controller's rules: from a State to an Analysis, with findings.
gatehouse_layer(ingress
    USES gatehouse_vcluster
    LIBRARIES PkgConfig::PCRE2 OpenSSL::SSL)
