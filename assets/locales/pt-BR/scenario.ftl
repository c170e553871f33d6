scenario-step = “{ $name }”, passo { $number }, { $step }: { $cause }
scenario-whole = “{ $name }”: { $cause }
scenario-refused = Recusado com { $name }. { $reason }
scenario-allowed = A jogada é permitida.
scenario-no-such-card = Esse jogador não tem “{ $id }” ali.
scenario-found = Encontrado: { $found }
scenario-checks-nothing = Nada é verificado: inclua “Expect” ou “Cannot”.
scenario-summary = Cenários aprovados: { $passed } de { $all }.
