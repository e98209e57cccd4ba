# Analyses, previews and traces as text and JSON.
gatehouse_layer(report
    USES gatehouse_drift gatehouse_edit)
