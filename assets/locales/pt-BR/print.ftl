print-failed = Não foi possível gerar o PDF: { $detail }
