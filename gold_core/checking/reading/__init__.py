"""Reading what students type: lines into clauses, and clauses into chains of equal terms."""
