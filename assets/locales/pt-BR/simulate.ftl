simulate-summary = Duelos concluídos: { $finished } de { $duels }
    Vitórias de { $first }: { $first_wins }
    Vitórias de { $second }: { $second_wins }
    Empates: { $draws }
    Estimativas para uma aula:
    Tempo dedicado à matemática: { $percent }%
    Questões em 40 minutos: { $questions }
    Respostas por estudante em uma turma de 35: { $drawn } por sorteio, { $devices } com aparelhos, { $cards } com cartões de resposta
simulate-not-a-pair = { $flag } recebe um valor, ou dois separados por vírgula.
simulate-not-levels = --levels recebe três números, para questões fáceis, médias e difíceis, como em 2,2,1.
simulate-not-a-share = { $flag } vai de 0 a 1, como em 0.9,0.5.
simulate-unknown-deck = Não existe o deck “{ $id }”. Opções: { $known }.
simulate-took = A simulação levou { $seconds } s.
