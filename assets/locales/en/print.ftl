print-failed = The PDF could not be made: { $detail }
