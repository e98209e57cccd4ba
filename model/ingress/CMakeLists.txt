# The controller's rules: from a State to an Analysis, with findings.
gatehouse_layer(ingress
    SOURCES
        Analysis.cpp
        AnnotationAdvice.cpp
        Annotations.cpp
        Backends.cpp
        CommunityAnnotations.cpp
        ControllerAdvice.cpp
        ControllerEvents.cpp
        CurrentRules.cpp
        Discovery.cpp
        Finding.cpp
        FindingCatalogue.cpp
        Grammar.cpp
        HostContest.cpp
        Layout.cpp
        LegacyRules.cpp
        LoadCheck.cpp
        MinionMerge.cpp
        NginxPattern.cpp
        NginxSyntax.cpp
        Options.cpp
        PathSyntax.cpp
        Policies.cpp
        RouteAdvice.cpp
        SecretCheck.cpp
        Selection.cpp
        Settings.cpp
    USES gatehouse_cluster
    LIBRARIES PkgConfig::PCRE2 OpenSSL::SSL)
