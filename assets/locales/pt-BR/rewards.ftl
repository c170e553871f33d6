earned-title = Prêmios
earned-skills = Habilidades dominadas: { $count }
earned-how = Você domina uma habilidade com { $answers } respostas ou mais, quase todas certas, em dois dias diferentes. Vale qualquer habilidade, e o treino também conta. O que você ganha é seu para sempre.
earned-next = { $count ->
    [one] Domine mais { $count } habilidade e ganhe:
   *[other] Domine mais { $count } habilidades e ganhe:
}
earned-with = Você ganhou isto com a { $place }ª habilidade:
earned-everything = Você já ganhou tudo. Parabéns!
earned-all-open = O professor liberou todas as cartas e todos os visuais para a turma.
earned-choose = O visual das suas cartas
earned-locked = { $name }: bloqueado até a { $count }ª habilidade
earned-skin = O visual “{ $name }”, para todas as suas cartas
earned-news = Você dominou “{ $skill }”!
earned-news-prize = Você dominou “{ $skill }”! Agora isto é seu:
earned-open-all = Liberar para esta turma todas as cartas da campanha e todos os visuais, sem precisar ganhá-los

skin-plain = Original
skin-blueprint = Projeto
skin-honeycomb = Colmeia
skin-aurora = Aurora
skin-neon = Neon
skin-blossom = Florada
skin-stained-glass = Vitral
skin-magma = Magma
skin-constellation = Constelação
skin-prism = Prisma
skin-golden = Áureo
