print-failed = Das PDF konnte nicht erstellt werden: { $detail }
