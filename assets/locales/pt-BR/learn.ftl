learn-first-duel = Seu primeiro duelo
learn-first-duel-advice = Cinco minutos, passo a passo: Invoque, conquiste um ataque com matemática, dispare uma Armadilha, use uma Magia e vença.
learn-start = Começar o duelo
learn-won = Vencido
learn-puzzles = Desafios de Invocação
learn-puzzles-advice = Um turno para vencer, e um tipo de Invocação que resolve. Nada aqui vale nota.
learn-rules = As regras
learn-rules-advice = Todas, em palavras simples. Digite uma palavra e tire a dúvida.
learn-open-rules = Consultar as regras
learn-search = Buscar nas regras
learn-chapter = Capítulo
learn-not-found = Nenhuma regra tem essas palavras
learn-not-found-advice = Tente uma palavra só, ou o começo dela, ou escolha um capítulo.
learn-try-it = Testar em um desafio
learn-learner = Aprendiz
learn-opponent = Treinador
learn-leave = Sair
learn-retry = Recomeçar
learn-hint = Dica
learn-show-me = Mostrar como
learn-ready = Você já sabe duelar!
learn-ready-advice = Invoque, conquiste cada ataque e deixe uma Armadilha à espera. Um duelo de verdade começa com 8000 PV e cinco cartas. Os desafios ensinam a Invocar os monstros grandes.
learn-solved = Resolvido!
learn-solved-advice = Em um turno, e sem sobrar um ponto.
learn-shown = É assim que se faz
learn-shown-advice = Recomece para fazer sem ajuda, ou siga em frente.
learn-missed = Ainda não foi desta vez
learn-next = Próximo desafio: { $puzzle }

## The question before an attack

learn-gate = Conquiste o ataque
learn-question = Resolva { $equation }.
learn-solution =
    Subtraia { $term } dos dois lados: { $halfway }.
    Divida por { $factor }: { $result }.
learn-stake-monster = Acertou: o ataque acontece. Errou: não há batalha, e o seu monstro gasta o ataque deste turno.
learn-stake-direct = O ataque direto é uma aposta. Acertou: o oponente perde { $atk } PV. Errou: quem perde { $atk } PV é você.
learn-miss-monster = Não foi. Em um duelo de verdade, este monstro não atacaria mais neste turno. Aqui você tem outra chance.
learn-miss-direct = Não foi. Em um duelo de verdade, você perderia agora { $atk } PV, além do ataque. Aqui você tem outra chance.
learn-give-up = Não sei
learn-answer-again = Responder de novo

## What the coach says

first-duel =
    .summon = Vence quem leva os Pontos de Vida (PV) do outro a 0. Para isso você precisa de um monstro, e pode Invocar um por turno. Escolha “{ $card }” na sua mão e Invoque.
    .set-trap = Aquele monstro de 2400 de ATK é perigoso. Prepare uma Armadilha: baixe “{ $card }”. Ela pode ser usada a partir do próximo turno.
    .battle = Na batalha vence o maior ATK, e os seus 1800 superam os 1600 dele. Vá à batalha, pelo botão à direita.
    .attack = Ataque “{ $target }” com o seu monstro. Mas nenhum ataque é de graça: antes você responde a uma questão de matemática.
    .end-turn = Destruído! E o Treinador perdeu a diferença: 1800 − 1600 = 200 PV. Cada monstro ataca uma vez por turno, então encerre o turno.
    .watch = Agora joga o Treinador, que tem de conquistar cada ataque, igual a você.
    .spring-trap = O Treinador errou uma questão, e aquele ataque nem aconteceu. Mas acertou a segunda, e lá vêm 2400 de ATK. Ative a sua Armadilha!
    .spell = Caiu na Armadilha! É a sua vez, e você comprou uma carta. 1800 é pouco contra 2000, mas uma Magia funciona na hora: ative “{ $card }” no seu monstro.
    .second-monster = 1800 + 700 = 2500 de ATK. Turno novo, Invocação nova: Invoque “{ $card }”.
    .battle-again = Dois monstros, dois ataques, duas questões. Vá à batalha.
    .attack-again = Primeiro abra caminho: ataque “{ $target }” com “{ $card }”.
    .direct = Nenhum monstro protege o Treinador, então “{ $card }” pode fazer um ataque direto, com todos os 1700 de ATK. Cuidado: se errar, quem perde 1700 PV é você.
    .won = O Treinador chegou a 0 PV. Você venceu o seu primeiro duelo!

## The steps of a solution

step-go-to = Siga para a { $phase }.
step-use = { $act }: “{ $card }”.
step-use-and-pick = { $act }: “{ $card }”. Depois escolha: { $picks }.
step-attack = Ataque com
step-activate = Ative
step-summon = Invoque

## Puzzles

puzzle-name =
    .tribute = Tributo
    .flip = Virada
    .special = Especial
    .ritual = Ritual
    .fusion = Fusão
    .synchro = Sincro
    .xyz = Xyz
    .pendulum = Pêndulo
    .link = Link
puzzle-goal =
    .tribute = Vença neste turno. Um monstro de Nível 5 ou 6 custa um monstro seu como Tributo; do Nível 7 em diante, custa dois.
    .flip = Vença neste turno. Um monstro baixado em um turno anterior pode ser virado para cima, e isso dispara o efeito de Virada dele.
    .special = Vença neste turno. Você só tem uma Invocação Normal, mas alguns monstros dizem no texto como entram por conta própria.
    .ritual = Vença neste turno. A Magia de Ritual Invoca o Monstro de Ritual da sua mão, em troca de Tributos cujos Níveis somem o Nível dele.
    .fusion = Vença neste turno. Uma Magia de fusão transforma as matérias certas em um Monstro de Fusão do seu Deck Adicional.
    .synchro = Vença neste turno. Um Regulador e outro monstro formam o Monstro Sincro cujo Nível é a soma dos deles. Abra o seu Deck Adicional.
    .xyz = Vença neste turno. Dois monstros de Nível 4 se empilham em um Monstro Xyz de Classe 4 e depois pagam o efeito dele. Abra o seu Deck Adicional.
    .pendulum = Vença neste turno. Com duas escalas em campo, você pode Invocar de uma vez todos os monstros com Nível entre elas.
    .link = Vença neste turno. Um Monstro Link de valor 2 pede dois monstros seus quaisquer, de qualquer Nível. Abra o seu Deck Adicional.
puzzle-hint =
    .tribute = O maior nem sempre é o melhor. Entregue só o monstro de 0 de ATK e fique com dois ataques: (2400 − 2000) + 1800 = 2200.
    .flip = Faça a Invocação por Virada antes da batalha. O efeito abre o caminho, e o monstro ainda ataca: 1800 + 500 = 2300.
    .special = A ordem importa. Invoque primeiro o monstro de 1800 de ATK; aí o outro pode vir atrás: 1800 + 1200 = 3000.
    .ritual = Os Tributos também podem vir da mão. Guarde o seu monstro mais forte para o ataque direto: (2900 − 2400) + 1800 = 2300.
    .fusion = Ative a Magia. Uma matéria está no seu campo, e a outra, na mão. Depois ataque: 2800 − 2000 = 800.
    .synchro = 3 + 4 = 7 gasta o seu melhor atacante, e 3 + 3 = 6 o preserva: (2300 − 2000) + 1800 = 2100.
    .xyz = Empilhe os dois monstros mais fracos e use o efeito do Monstro Xyz antes da batalha: (2300 + 600 − 2700) + 1800 = 2000.
    .pendulum = Use os dois Monstros Pêndulo como escalas e escolha uma delas para Invocar. 1 e 8 permitem os Níveis 6 e 7, mas não o 8: (2400 − 1800) + 2700 = 3300.
    .link = Use os dois monstros mais fracos e guarde o mais forte para o ataque direto: (2100 − 2000) + 1800 = 1900.
