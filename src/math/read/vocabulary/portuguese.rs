//! Portuguese.

use super::{Table, Vocabulary};
use crate::math::function::Function as F;
use crate::math::read::role::{Role as R, Trend};
use crate::math::read::token::Token::{self, Word};
use crate::math::read::unit::Unit as U;
use crate::math::tree::{Comparison as C, Constant, Joint, Sign};

pub(super) static VOCABULARY: Vocabulary = Vocabulary {
    words: WORDS,
    changing_stems: "dobr duplic triplic quadruplic quintuplic multiplicad multiplica dividid divide \
        subtra somad adicionad invertid invers negad elevad exced ultrapass supera beira \
        metade dezena centena milhar quatrilh descart exclui rejeit",
    changing_endings: "esimo esimos",
    plural_endings: "s",
    participle_endings: "ado ada ido ida ados adas idos idas",
    inflections: "s es a as o os e ao oes l is m ns am em ou ram",
    synonyms: &[],
};

static WORDS: Table = &[
    (Token::Joint(Joint::Or), "ou ou_talvez ou_então talvez quem_sabe possivelmente"),
    (Token::Joint(Joint::Union), "união"),
    (Token::Joint(Joint::Without), "exceto"),
    (Token::SuchThat, "tal_que tais_que tq"),
    (Token::Compare(C::In), "pertence_a pertence_aos pertencente_a pertencente_aos"),
    (Token::Of, "de em"),
    (Token::Plus, "mais"),
    (Token::MINUS, "menos"),
    (Token::Sign(Sign::PlusMinus), "mais_ou_menos"),
    (Token::Times, "vezes"),
    (Token::Slash, "sobre dividido_por em_cada a_cada"),
    (Token::Caret, "elevado_a"),
    (Token::Raised(2), "ao_quadrado elevado_ao_quadrado"),
    (Token::Raised(3), "ao_cubo elevado_ao_cubo"),
    (Token::EQUALS, "igual_a iguais_a igual equivale_a corresponde_a"),
    (Token::Compare(C::Less), "menor_que menor_do_que menores_que menos_de menos_que"),
    (Token::Compare(C::Greater), "maior_que maior_do_que maiores_que mais_de mais_que"),
    (Token::Compare(C::AtMost), "menor_ou_igual_a menor_ou_igual no_máximo"),
    (Token::Compare(C::AtLeast), "maior_ou_igual_a maior_ou_igual no_mínimo pelo_menos ao_menos"),
    (Token::Compare(C::Unequal), "diferente_de"),
    (Token::Radical(2), "raiz_quadrada"),
    (Token::Radical(3), "raiz_cúbica"),
    (Token::Postfix(F::Percent), "por_cento porcento"),
    (Token::Postfix(F::Degrees), "graus grau"),
    (Token::Postfix(F::Factorial), "fatorial"),
    (Token::Scale(3), "mil"),
    (Token::Scale(6), "milhão milhões"),
    (Token::Scale(9), "bilhão bilhões"),
    (Token::Scale(12), "trilhão trilhões"),
    (Token::Constant(Constant::Infinity), "infinito"),
    (
        Word(R::Reals),
        "todos_os_números_reais todos_os_reais qualquer_número_real qualquer_x_real \
            todo_x_real todo_x conjunto_dos_números_reais conjunto_dos_reais números_reais \
            os_reais",
    ),
    (Word(R::PositiveReals), "reais_positivos os_reais_positivos"),
    (Word(R::Empty), "vazio vazia impossível inexistente indefinido"),
    (Word(R::Nothing), "nenhum nenhuma nada ninguém"),
    (Word(R::Not), "não ñ num nn jamais nunca nem sem"),
    (
        Word(R::Solution),
        "solução soluções raízes zeros resposta respostas resp valor valores existe existem \
            possível possui raiz_dupla",
    ),
    (
        Word(R::Oneself),
        "eu acho achei meu minha tenho creio acredito encontrei calculei contei obtive \
            cheguei",
    ),
    (Word(R::Article), "os as ele ela eles elas isso isto esse essa este esta seu sua"),
    (Word(R::Copula), "é eh são será serão era eram foi foram seria seriam ser vale valem"),
    (
        Word(R::Verb),
        "deu dão dar deram tem têm terá terão tinha teve há haverá havia custa custam \
            custou custava custará mede medem fica ficam ficou ficará sobra sobram sobrou \
            sobraram resta restam restaram restou ficaram couberam faltaram cabe cabem leva \
            levam levou levará demora demoram precisa precisam rende rendeu paga pagou pagará \
            percorre percorreu atinge gasta gastou resulta resultou faz fazem falta faltam pesa \
            dura recebe sai_por",
    ),
    (
        Word(R::Preposition),
        "após depois depois_de daqui_a no na nos nas para pra com ao aos à do da dos das \
            pelo pela quando onde durante",
    ),
    (
        Word(R::Filler),
        "aproximadamente aprox cerca_de por_volta_de uns umas exatamente apenas somente só \
            ambos ambas ao_todo no_total total totais juntos que se vai vão deve devem pode \
            podem ainda já agora bom bem sim provavelmente final restante restantes cada cada_um \
            cada_uma tipo diferente diferentes distinto distintos distintas possíveis positivo \
            positiva positivos exato exata certo certa correto correta necessário necessários \
            necessárias preciso respectivamente inteiro aí daí né meio-dia meia-noite",
    ),
    (
        Word(R::Noun),
        "resultado número quantidade área volume perímetro comprimento largura altura \
            profundidade raio diâmetro distância ângulo lado coeficiente reta ponto vértice \
            centro intervalo imagem domínio conjunto matriz função equação derivada termo soma \
            produto diferença quociente resto razão taxa preço juros montante capital tempo \
            velocidade probabilidade chance média mediana moda variância determinante \
            discriminante período porcentagem idade temperatura",
    ),
    (
        Word(R::Things),
        "maneira maneiras modo modos forma formas jeito jeitos possibilidade possibilidades \
            opção opções combinação combinações arranjos permutações casos pessoas itens \
            elementos",
    ),
    (Word(R::So), "logo portanto então assim ou_seja isto_é o_que_dá"),
    (Word(R::Because), "porque pois pq já_que visto_que prova_real verificando"),
    (
        Word(R::Changes),
        "pra_cima para_cima dobro triplo metade par pares dezenas centenas milhares abaixo acima além entre \
            antes quase até mas porém oposto inverso simétrico sucessor antecessor próximo pouco \
            poucos tantos vários alguns errado errada falso",
    ),
    (Word(R::Extreme(Trend::Rise)), "máximo máxima maior"),
    (Word(R::Extreme(Trend::Fall)), "mínimo mínima menor"),
    (
        Word(R::Trend(Trend::Rise)),
        "aumento aumenta aumentou aumentaram aumentado cresce cresceu cresceram crescimento \
            sobe subiu subiram alta acréscimo lucro ganho",
    ),
    (
        Word(R::Trend(Trend::Fall)),
        "queda cai caiu caíram diminui diminuiu diminuição redução reduziu reduzido desconto \
            descontos baixou decréscimo prejuízo perda",
    ),
    (Word(R::Comparative(Trend::Rise)), "a_mais mais_caro mais_cara"),
    (Word(R::Comparative(Trend::Fall)), "a_menos mais_barato mais_barata"),
    (Word(R::Change), "sinal variação"),
    (Word(R::Negative), "negativo negativa negativos negativas abaixo_de_zero"),
    (Word(R::Repeating), "periódico periódica dízima_periódica dízima repetindo"),
    (Word(R::Rounding), "arredondado arredondando aproximado casa_decimal casas_decimais"),
    (Word(R::Ordinal), "primeiro primeira segunda terceiro terceira"),
    (Word(R::HowMany), "quantos quantas"),
    (Word(R::Per), "por"),
    (Word(R::Fold), "vez"),
    (Word(R::Power(2)), "quadrado quadrados quadradas"),
    (Word(R::Power(3)), "cúbico cúbicos cúbicas"),
    (Word(R::Each(U::DAY)), "diário diária"),
    (Word(R::Each(U::MONTH)), "mensal mensais a.m"),
    (Word(R::Each(U::YEAR)), "anual anuais a.a"),
    (Word(R::One), "um uma"),
    (Word(R::Point), "vírgula"),
    (Word(R::Dozen), "dúzia dúzias"),
    (Word(R::Half), "meio meia"),
    (Word(R::Parts), "avos"),
    (Word(R::Count(0)), "zero"),
    (Word(R::Count(2)), "dois duas"),
    (Word(R::Count(3)), "três"),
    (Word(R::Count(4)), "quatro"),
    (Word(R::Count(5)), "cinco"),
    (Word(R::Count(6)), "seis"),
    (Word(R::Count(7)), "sete"),
    (Word(R::Count(8)), "oito"),
    (Word(R::Count(9)), "nove"),
    (Word(R::Count(10)), "dez"),
    (Word(R::Count(11)), "onze"),
    (Word(R::Count(12)), "doze"),
    (Word(R::Count(13)), "treze"),
    (Word(R::Count(14)), "catorze quatorze"),
    (Word(R::Count(15)), "quinze"),
    (Word(R::Count(16)), "dezesseis dezeseis"),
    (Word(R::Count(17)), "dezessete dezesete"),
    (Word(R::Count(18)), "dezoito"),
    (Word(R::Count(19)), "dezenove"),
    (Word(R::Count(20)), "vinte"),
    (Word(R::Count(30)), "trinta"),
    (Word(R::Count(40)), "quarenta"),
    (Word(R::Count(50)), "cinquenta"),
    (Word(R::Count(60)), "sessenta"),
    (Word(R::Count(70)), "setenta"),
    (Word(R::Count(80)), "oitenta"),
    (Word(R::Count(90)), "noventa"),
    (Word(R::Count(100)), "cem cento"),
    (Word(R::Count(200)), "duzentos duzentas"),
    (Word(R::Count(300)), "trezentos trezentas"),
    (Word(R::Count(400)), "quatrocentos quatrocentas"),
    (Word(R::Count(500)), "quinhentos quinhentas"),
    (Word(R::Count(600)), "seiscentos seiscentas"),
    (Word(R::Count(700)), "setecentos setecentas"),
    (Word(R::Count(800)), "oitocentos oitocentas"),
    (Word(R::Count(900)), "novecentos novecentas"),
    (Word(R::Part(3)), "terço terços"),
    (Word(R::Part(4)), "quarto quartos"),
    (Word(R::Part(5)), "quinto quintos"),
    (Word(R::Part(6)), "sexto sextos"),
    (Word(R::Part(7)), "sétimo sétimos"),
    (Word(R::Part(8)), "oitavo oitavos"),
    (Word(R::Part(9)), "nono nonos"),
    (Word(R::Part(10)), "décimo décimos"),
    (Word(R::Part(20)), "vigésimo vigésimos"),
    (Word(R::Part(100)), "centésimo centésimos"),
    (Word(R::Part(1000)), "milésimo milésimos"),
    (Word(R::Part(1_000_000)), "milionésimo milionésimos"),
    (Word(R::Part(2)), "meios"),
    (Word(R::Unit(U::MILLIMETRE)), "milímetro milímetros"),
    (Word(R::Unit(U::CENTIMETRE)), "centímetro centímetros"),
    (Word(R::Unit(U::DECIMETRE)), "decímetro decímetros"),
    (Word(R::Unit(U::METRE)), "metro metros mt mts"),
    (Word(R::Unit(U::KILOMETRE)), "quilômetro quilômetros kilômetro kilômetros"),
    (Word(R::Unit(U::INCH)), "polegada polegadas"),
    (Word(R::Unit(U::MILE)), "milha milhas"),
    (Word(R::Unit(U::MILLILITRE)), "mililitro mililitros"),
    (Word(R::Unit(U::LITRE)), "litro litros lt lts"),
    (Word(R::Unit(U::MILLIGRAM)), "miligrama miligramas"),
    (Word(R::Unit(U::GRAM)), "grama gramas"),
    (Word(R::Unit(U::KILOGRAM)), "quilo quilos quilograma quilogramas"),
    (Word(R::Unit(U::TONNE)), "tonelada toneladas"),
    (Word(R::Unit(U::SECOND)), "segundo segundos seg segs"),
    (Word(R::Unit(U::MINUTE)), "minuto minutos"),
    (Word(R::Unit(U::HOUR)), "hora horas hs"),
    (Word(R::Unit(U::DAY)), "dia dias"),
    (Word(R::Unit(U::WEEK)), "semana semanas"),
    (Word(R::Unit(U::MONTH)), "mês meses"),
    (Word(R::Unit(U::YEAR)), "ano anos"),
    (Word(R::Unit(U::DECADE)), "década décadas"),
    (Word(R::Unit(U::CENTURY)), "século séculos"),
    (Word(R::Unit(U::RADIAN)), "radiano radianos"),
    (Word(R::Unit(U::CELSIUS)), "centígrados"),
    (Word(R::Unit(U::DOLLAR)), "dólar dólares"),
    (Word(R::Unit(U::REAL)), "real reais conto contos"),
    (Word(R::Unit(U::CENT)), "centavo centavos"),
    (Word(R::Unit(U::DECIBEL)), "decibéis"),
    (
        Word(R::Unit(U::ANY)),
        "unidade unidades unidades_de_área unidades_de_volume unidades_de_comprimento ua uc \
            uv u.a u.c u.v",
    ),
];
