## The duel

rulebook-duel = O duelo
rule-winning = Como vencer
    .text = Leve os Pontos de Vida (PV) do oponente a 0. Você também vence se ele tiver de comprar e o Deck estiver vazio, se ele desistir ou se uma carta sua trouxer um jeito próprio de vencer. Nem o Deck vazio nem uma carta dessas derrota quem acertou mais ataques. Se os dois chegarem a 0 juntos, é empate.
rule-start = Para começar
    .text = Cada jogador tem 8000 PV, embaralha o Deck e compra cinco cartas. O Deck Adicional fica ao lado, sem embaralhar. Tirem cara ou coroa, par ou ímpar ou um dado: quem ganhar escolhe quem começa.
rule-field = O campo
    .text = Você tem cinco Zonas de Monstros, cinco Zonas de Magias e Armadilhas e uma Zona de Campo. Toda carta precisa de uma zona livre; a que um Tributo ou uma matéria desocupa conta como livre. Cartas usadas e destruídas vão para o Cemitério do dono, com a face para cima. Cartas banidas ficam à parte.
rule-secrets = O que é segredo
    .text = As mãos, as cartas com a face para baixo e a ordem do Deck são segredo. Qualquer um pode conferir os PV, olhar os dois Cemitérios e contar as cartas de uma mão ou de um Deck.
rule-card-text = A carta tem a última palavra
    .text = Se uma carta e estas regras discordarem, vale a carta. A única exceção é a questão de matemática: nenhuma carta escapa dela.
rule-leaving = Quando uma carta muda de lugar
    .text = Uma carta que sai do lugar ou é virada para baixo esquece todos os efeitos aplicados a ela e perde os marcadores. Um monstro do Deck Adicional que iria para a mão ou para o Deck volta ao Deck Adicional. Algumas cartas usam moedas, dados ou Fichas, que são monstros sem carta própria.

## The question

rulebook-gate = A questão de matemática
rule-challenge = Todo ataque se conquista
    .text = Diga quem ataca e qual é o alvo, e então responda a uma questão de matemática. Só a resposta certa dá início ao ataque. Até lá, ninguém usa cartas contra ele e nenhuma carta é revelada. Depois de ver a questão, não dá para voltar atrás nem trocar o alvo.
rule-miss = O preço de uma resposta errada
    .text =
        Contra um monstro: não há batalha, e o seu monstro gastou o ataque deste turno.
        No ataque direto: o mesmo, e você ainda perde PV iguais ao ATK atual do seu monstro. Nenhuma carta impede isso, e pode custar o duelo.
        Responder “Não sei” ou estourar o tempo conta como erro.
rule-one-question = Uma questão por ataque
    .text = Outro monstro, ou um segundo ataque, pede uma nova questão. Se o aplicativo não entender o que você digitou, isso não é erro: basta digitar de novo. Desfazer ou reiniciar nunca troca a questão: só o professor ou uma carta pode trocá-la, e o registro mostra isso.
rule-who-asks = Quem pergunta
    .text = O professor escolhe os temas e quem pergunta: o oponente, o próprio professor ou o banco de questões. Com cartões de questões, o oponente pega o de cima, mostra a frente e confere a sua resposta no verso.
rule-rounds = Todos respondem
    .text = Quando a turma joga em equipes, cada questão pode ser uma rodada: todos, nas duas equipes, entregam uma resposta. Só então alguém da equipe atacante é sorteado, e essa resposta decide o ataque. Assim, a chance de uma equipe é a sua proporção de acertos. Uma resposta errada que foi entregue nunca aparece com o nome.
rule-insight = Intuição
    .text =
        Se o professor ativar, respostas certas rendem Intuição, para quem ataca e para quem defende. Rapidez não rende nada.
        Em uma rodada, a equipe ganha { $round } vezes o quadrado da sua proporção de acertos, arredondado: metade certa rende um quarto. Um rebote certo rende { $rebound }. Quando só uma pessoa responde, o acerto rende { $answer }.
        Na sua Fase Principal, { $card } de Intuição compram uma carta, quantas vezes você puder pagar. Durante uma questão, { $hint } compram uma dica.
        Todos veem quanto cada lado tem. Cada duelo começa do zero.

## The turn

rulebook-turn = O turno
rule-phases = As seis fases
    .text =
        1. Fase de Compra: compre uma carta.
        2. Fase de Apoio: resolva as cartas que a mencionam.
        3. Fase Principal 1: Invoque, mude posições, use Magias, baixe Armadilhas.
        4. Fase de Batalha: ataque, se quiser. Não existe no primeiro turno do duelo.
        5. Fase Principal 2: só depois de uma Fase de Batalha. O que vale uma vez por turno não vale de novo.
        6. Fase Final: resolva as cartas que a mencionam e descarte até ficar com seis.
rule-positions = Posição de Ataque e de Defesa
    .text = Um monstro em pé está em Posição de Ataque e luta com o ATK. Deitado, está em Posição de Defesa e resiste com a DEF. Na sua Fase Principal, você pode mudar a posição de cada monstro uma vez por turno, mas não no turno em que ele chegou, nem depois de ele atacar.
rule-face-down = Virar para baixo de novo
    .text = Só um efeito vira para baixo um monstro que está para cima, e isso conta como baixá-lo. As Magias de Equipamento dele são destruídas; se uma carta o tinha revivido, o vínculo acaba e o monstro fica. A mudança de posição por efeito é sempre permitida e não gasta a sua. Nenhum monstro é Invocado por Virada duas vezes no mesmo turno.

## Summoning

rulebook-summoning = Invocações
rule-normal-summon = Invocação Normal e baixar
    .text = Uma vez por turno, em uma Fase Principal, jogue um monstro da mão: Invoque-o com a face para cima, em Posição de Ataque, ou baixe-o com a face para baixo, em Posição de Defesa. Baixar não é Invocar.
rule-tribute = Invocação por Tributo
    .text = Os Níveis 1 a 4 saem de graça. Para o Nível 5 ou 6, mande antes um monstro seu do campo para o Cemitério, como Tributo; do Nível 7 em diante, dois. Essa é a sua Invocação Normal do turno, mesmo que você baixe o monstro. Algumas cartas pedem menos Tributos, ou três.
rule-flip-summon = Invocação por Virada
    .text = Na sua Fase Principal, vire para cima um monstro baixado, em Posição de Ataque. Faça isso com quantos quiser, mas não no turno em que foram baixados.
rule-special-summon = Invocação Especial
    .text = Todas as outras Invocações são Especiais. Não há limite para elas, não pedem Tributo e a sua Invocação Normal continua livre. O monstro chega com a face para cima, na posição que você escolher. Alguns monstros dizem no próprio texto como Invocá-los.
rule-ritual = Invocação de Ritual
    .text = Com o Monstro de Ritual na mão, ative a Magia de Ritual dele. Ofereça como Tributo monstros da mão ou do campo cujos Níveis somem pelo menos o Nível dele (ou exatamente, se a Magia mandar), sem sobrar monstro. Se ele voltar para a mão, precisa de outro ritual.
rule-fusion = Invocação de Fusão
    .text = Ative uma Magia que faça fusões. Mande da mão ou do campo para o Cemitério as matérias que o Monstro de Fusão pede e Invoque-o do Deck Adicional.
rule-synchro = Invocação Sincro
    .text = Mande para o Cemitério um Regulador e um ou mais monstros que não sejam Reguladores, todos com a face para cima no seu campo. Os Níveis devem somar exatamente o Nível do Monstro Sincro do seu Deck Adicional: 3 + 4 dá um 7.
rule-xyz = Invocação Xyz
    .text = Empilhe monstros seus com a face para cima e de mesmo Nível, quantos o Monstro Xyz pedir, e ponha-o por cima, vindo do Deck Adicional. As matérias sob ele não estão no campo. Os efeitos dele as desassociam para o Cemitério como custo, e as que restarem vão para lá quando ele sair.
rule-pendulum = Invocação Pêndulo
    .text = Um Monstro Pêndulo pode ser jogado como monstro ou posto em uma Zona de Pêndulo, onde vira uma Magia com escala e ali fica. Com as duas zonas ocupadas, uma vez por turno, Invoque quantos monstros quiser com Nível estritamente entre as escalas: 1 e 8 permitem de 2 a 7. Eles vêm da mão, ou são Monstros Pêndulo com a face para cima no Deck Adicional. É para lá que eles vão do campo, em vez do Cemitério; da mão ou do Deck, vão para o Cemitério normalmente.
rule-link = Invocação Link
    .text = Só nas regras do modo Moderno. Mande para o Cemitério tantos monstros seus com a face para cima quanto o valor do Monstro Link; um Monstro Link conta como um, ou como o próprio valor. Ele não tem Nível nem DEF e nunca fica em Defesa ou com a face para baixo. Nessas regras, todo monstro do Deck Adicional vai para uma Zona de Monstros Adicionais (uma por jogador) ou para uma zona apontada por uma seta Link.
rule-proper-summon = Rituais frustrados e a volta do Cemitério
    .text = Os Tributos de Ritual e as matérias de Fusão só saem quando a Magia resolve. Se ela for negada, ou se você não puder mais entregá-los, fica com todos. Um monstro de Ritual ou do Deck Adicional só pode voltar do Cemitério se antes foi Invocado do jeito próprio.

## Battle

rulebook-battle = Batalha
rule-attacking = Atacar
    .text = Na sua Fase de Batalha, cada monstro seu com a face para cima e em Posição de Ataque pode atacar uma vez; nenhum é obrigado. Se o oponente não tiver monstros, você pode fazer um ataque direto, e ele perde PV iguais ao ATK do seu monstro.
rule-against-attack = Contra a Posição de Ataque
    .text = Compare ATK com ATK. O monstro mais fraco é destruído, e quem o controla perde a diferença: 2000 contra 1600 custa 400 PV. No empate, os dois são destruídos e ninguém perde PV; dois monstros com 0 de ATK sobrevivem.
rule-against-defence = Contra a Posição de Defesa
    .text = Compare o seu ATK com a DEF dele; um monstro baixado é virado para cima antes. Maior: ele é destruído e ninguém perde PV. Igual: nada acontece. Menor: nada é destruído e você perde a diferença: 1500 contra 2000 custa 500 PV a você.
rule-replay = Se o campo mudar no meio do ataque
    .text = Se os monstros do oponente mudarem depois de você declarar o ataque, há uma repetição: escolha o alvo de novo, ou pare, o que gasta o ataque. A sua resposta certa continua valendo, a não ser que o ataque passe a ser direto. Se o atacante sair do campo ou da Posição de Ataque antes do cálculo de dano, o ataque acaba.
rule-damage-step = A Etapa de Dano
    .text = Logo antes do cálculo de dano cabe uma única corrente, só com Armadilhas de Resposta e efeitos que mudam ATK ou DEF. Os efeitos de Virada e de Gatilho causados pela batalha vêm depois, mesmo os do monstro que perdeu; um efeito de Virada não pode ter como alvo um monstro destruído nessa batalha, e nenhuma carta responde a ele. Dano de efeito nunca é dano de batalha.

## Spells and Traps

rulebook-spells = Magias e Armadilhas
rule-spells = Magias
    .text = Na sua Fase Principal, ative ou baixe quantas Magias quiser; cada uma precisa de uma zona livre. Uma Magia Normal ou de Ritual faz o que diz e vai para o Cemitério, e pode ser usada no turno em que foi baixada. Não dá para ativar uma carta sem poder pagar o custo ou sem ter um alvo.
rule-lasting = Cartas que ficam
    .text = Magias Contínuas, Armadilhas Contínuas e Magias de Campo valem enquanto estiverem no campo. Uma nova Magia de Campo substitui a sua anterior. Uma Magia de Equipamento se liga a um monstro com a face para cima, de qualquer jogador, e é destruída quando ele sai ou é virado para baixo.
rule-quick-play = Magias Rápidas
    .text = Use da mão em qualquer fase do seu turno. Ou baixe: a partir do turno seguinte, ela pode ser usada também no turno do oponente.
rule-traps = Armadilhas
    .text = Uma Armadilha precisa ser baixada antes. A partir do turno seguinte, você pode ativá-la em qualquer fase, no turno de qualquer jogador. O efeito repetível de uma Armadilha Contínua não pode ser usado na mesma corrente em que a carta é ativada.

## Chains

rulebook-chains = Correntes
rule-chain = Responder a uma carta
    .text = Quando uma carta é ativada, o outro jogador pode responder primeiro; se ele passar, você pode responder à própria carta. Cada resposta é um elo da corrente. Depois de dois passes seguidos, os elos resolvem do último para o primeiro, e nada é ativado no meio.
rule-speed = Velocidade
    .text =
        Uma resposta precisa de velocidade 2 ou mais, e de pelo menos a velocidade do elo anterior.
        Velocidade 1: a maioria das Magias e dos efeitos de monstros.
        Velocidade 2: Magias Rápidas, Armadilhas e efeitos Rápidos.
        Velocidade 3: Armadilhas de Resposta, que só respondem ao elo logo antes delas.
rule-costs = Custos e alvos
    .text = Você paga o custo e escolhe os alvos ao ativar a carta. O custo nunca volta, aconteça o que acontecer. Se um alvo já tiver saído quando o efeito resolver, o efeito não faz nada com ele.
rule-negating = Destruir não é negar
    .text = Uma Magia Normal, Rápida ou de Ritual, ou uma Armadilha Normal, resolve mesmo se for destruída na corrente. Uma carta Contínua, de Equipamento ou de Campo, não. As cartas usadas ficam no campo, e contam ali, até a corrente inteira acabar. Alguns efeitos substituem uma destruição, um movimento ou um dano antes de acontecer: uma vez por evento, sem corrente.
rule-timing = Quem age quando
    .text = Em cada fase e etapa, quem está na vez age primeiro, e o oponente tem uma chance antes de ela acabar. Uma Invocação ou um ataque não é um elo, mas uma corrente pode responder a eles; depois dela, o momento passou. Uma Invocação que não usa efeito pode ser negada antes de se completar. Depois disso, o efeito contínuo do monstro já vale.
rule-chain-ending = Vitória no meio da corrente e ciclos
    .text = A vitória é conferida entre os elos, nunca no meio de um efeito; os elos que faltam não resolvem. Um ciclo que ninguém consegue parar é empate. Você pode ativar um mesmo efeito no máximo 20 vezes por turno.

## Monsters

rulebook-monsters = Monstros e seus efeitos
rule-monster-card = Como ler um monstro
    .text = Um monstro tem ATK e DEF, um Nível (as estrelas), um de sete atributos e um tipo, e pode ser de uma família. Os efeitos escolhem cartas por esses dados. Um Monstro Xyz tem Classe, e não Nível; um Monstro Link tem um valor e setas.
rule-effects = Tipos de efeito
    .text =
        Virada: quando o monstro é virado para cima, seja como for.
        Contínuo: enquanto ele estiver para cima no campo, sem corrente.
        Ignição: você ativa na sua Fase Principal, sem corrente aberta.
        Gatilho: no momento que a carta indica.
        Rápido: no turno de qualquer jogador.
rule-triggers = Vários gatilhos de uma vez
    .text = Eles esperam a corrente aberta acabar e formam uma nova. Primeiro entram os efeitos obrigatórios, os de quem está na vez antes dos do oponente; depois os opcionais, na mesma ordem.
rule-spirit-gemini = Espírito e Gêmeos
    .text = Um Espírito que esteja em campo, virado para cima, em uma Fase Final volta para a mão, não importa como chegou ali. Um monstro Gêmeos conta como Monstro Normal até você gastar nele, já no campo, outra Invocação Normal, que libera o efeito.
rule-toon = Toon
    .text = Um Toon não entra por Invocação Normal nem pode ser baixado. Enquanto você tiver a carta do mundo Toon com a face para cima, Invoque quantos quiser da mão por Invocação Especial, com os Tributos que o Nível pedir. Se essa carta for destruída, os seus Toons com a face para cima também são, mas não se ela sair de outro jeito. Um Toon virado para baixo sobrevive e precisa dela para a Invocação por Virada.
rule-union = União
    .text = Uma vez por turno, um monstro de União em uma Zona de Monstros pode se equipar a um monstro compatível, ou se soltar de novo, por Invocação Especial. Equipado, ele é uma Magia de Equipamento e só dá o bônus se o próprio efeito o pôs ali. Cada monstro leva no máximo uma União. Se esse monstro mudar de lado, a União fica do seu lado, ainda equipada. A Armadilha Contínua que tinha trazido a União de volta fica em campo quando ela se equipa, sem fazer nada.

## Decks and ways to play

rulebook-decks = Decks e modos de jogo
rule-decks = Como montar um deck
    .text = Um Deck tem de 40 a 60 cartas. O Deck Adicional e o Deck Auxiliar têm até 15 cada. Somando os três, valem três cópias de cada carta, a não ser que a lista de limitadas só permita duas, uma ou nenhuma.
rule-match = Uma partida
    .text = Uma partida é uma melhor de três duelos. Quem perde um duelo escolhe quem começa o próximo. No intervalo, você pode trocar cartas com o Deck Auxiliar, uma por uma.
rule-sets = Escola, Clássico e Moderno
    .text =
        Escola é o conjunto de regras habitual, o que está descrito aqui.
        O Clássico não tem Sincro, Xyz, Pêndulo nem Link. A Fusão pede ao menos uma matéria do campo, a corrente tem no máximo seis elos, só se abre uma corrente entre o ataque e a Etapa de Dano, e só uma Magia de Campo fica para cima no campo inteiro.
        O Moderno traz os Monstros Link e duas Zonas de Monstros Adicionais compartilhadas. As Zonas de Magias e Armadilhas das pontas são as de Pêndulo, só uma Magia de Campo fica para cima e quem começa não compra no primeiro turno.
rule-quick-format = O formato rápido
    .text = Um formato só muda números. O rápido cabe em uma aula: menos PV, um Deck mais curto e monstros no campo desde o início. As outras regras continuam iguais.
