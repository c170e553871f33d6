answer-cards-title = Cartões de resposta
answer-cards-number = Cartão { $number }
answer-cards-advice = Gire o cartão até a sua letra ficar em cima e mostre este lado para a câmera. Segure-o reto, pelas bordas, sem pôr o dedo no quadrado preto.
answer-cards-unknown = “{ $name }” não está nesta turma. Estão nela: { $known }.
answer-cards-none-left = Uma turma tem no máximo { $most } cartões. Não sobrou nenhum para: { $names }.
answer-cards-about = A turma toda responde de uma vez: cada aluno gira o cartão para deixar A, B, C ou D em cima, e uma câmera lê todos. O cartão vale para o ano inteiro. Imprima de um lado só, em papel fosco.
answer-cards-named = Com nomes
answer-cards-numbered = Numerados
answer-cards-count = Cartões no conjunto
answer-cards-which = Quais cartões
answer-cards-all = Todos
answer-cards-size = Tamanho do cartão
answer-cards-whole = Folha inteira
answer-cards-half = Meia (A5)
answer-cards-range = Uma webcam simples os lê a cerca de { $good } m, ou a { $poor } m com pouca luz.
answer-cards-too-many = Só { $most } alunos de uma turma podem ter cartão.
scan-found = { $file }: { $count ->
    [0] nenhum cartão
    [one] 1 cartão
   *[other] { $count } cartões
}
photo-unknown-format = Esta não é uma imagem JPEG, PNG ou GIF. Salve a foto como JPEG e tente de novo.
photo-damaged = Esta imagem está danificada ou não foi copiada até o fim.
photo-too-many-pixels = Esta imagem tem mais de { $limit } megapixels. Tire a foto com uma resolução menor.
camera-missing = Nenhuma câmera foi encontrada. Conecte uma ou use fotos.
camera-busy = Outro programa está usando a câmera. Feche esse programa.
camera-forbidden-windows = O Windows não deixa o Math Duel usar a câmera. Nas configurações do Windows, em Privacidade → Câmera, permita os aplicativos da área de trabalho.
camera-forbidden-linux = Este usuário não pode usar a câmera. Peça a quem cuida deste computador que inclua você no grupo “video”.
camera-unplugged = A câmera foi desconectada. Conecte-a de novo e a leitura continua.
camera-no-picture = A câmera não envia imagem. Desconecte-a e conecte-a de novo.
camera-failed = Não é possível usar a câmera. O sistema informa: { $detail }
reading-start = Ler os cartões
reading-starting = A câmera está ligando…
reading-picture = O que a câmera vê
reading-advice = Abaixe o cartão quando seu nome for marcado.
reading-drop = Você também pode arrastar fotos para esta janela.
reading-key-in = Escolha um nome para digitar a resposta desse aluno.
reading-phone = Usar meu celular
reading-phone-advice = Leia este código com o seu celular, na mesma rede deste computador, e fotografe a turma. Ele vale para o primeiro celular que o abrir, durante toda a aula.
reading-seen = { $count ->
    [0] Nenhum cartão nesta foto.
    [one] 1 cartão nesta foto.
    *[other] { $count } cartões nesta foto.
    }
reading-try = Testar a câmera
reading-camera = Câmera
reading-try-advice = { $width } × { $height } pixels. Peça para levantarem um cartão na última fileira.
reading-card = Cartão { $number }: { $letter }
