# Secrets and their certificates.
gatehouse_layer(views_certificates
    USES gatehouse_views_kit)
