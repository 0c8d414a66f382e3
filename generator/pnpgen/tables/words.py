"""What column headers mean, in the usual European languages and a few more."""

import re
import unicodedata
from functools import lru_cache

_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[a-z]{2})(?=[A-Z0-9])")
_ACCENT = re.compile("[\u0300-\u036f\u3099\u309a]")
_WORD = re.compile(r"[^\W_]+|#")


@lru_cache(maxsize=4096)
def words_of(header: str) -> tuple[str, ...]:
    """Lower-case words without accents: `@CardName (EN)` is card, name, en."""
    return _plain_words(_JOINT.sub(" ", header[:80]))


def _plain_words(text: str) -> tuple[str, ...]:
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return tuple(_WORD.findall(_ACCENT.sub("", decomposed)))


def _set(words: str) -> frozenset[str]:
    return frozenset(_plain_words(words))


# These say "how many of this card", and little else.
QUANTITY = _set("""
    count cnt qty qnty qnt quant quantity quantities copies anzahl anz stückzahl stück stk
    kopien exemplare quantité qté exemplaires cantidad cant copias ejemplares quantità qtà
    copie quantidade qtd qtde exemplares aantal exemplaren antal antall määrä lukumäärä kpl darab
    db darabszám példány példányszám mennyiség ilość sztuk szt kopie počet množství kusů ks
    količina cantitate bucăți adet kogus kiekis skaits ποσότητα количество колво кількість брой
    копии 数量 數量 枚数 张数 張數 수량 매수 pcs
""")
# These may as well be a sum of money, a serial number or a rule of the game.
MAYBE_QUANTITY = _set("""
    amount amt number num n nb nbr nombre menge liczba frequency freq copy repeat repeats times
    multiplicity occurrences instances duplicates x cards karten cartes cartas total print pieces
    units miktar # prints printings dupes multiples multiplier mult häufigkeit duplication often
    kartenanzahl kartenzahl auflage fréquence frecuencia
""")
# What may stand beside a word for quantity without changing its sense.
FILLER = _set("""
    card cards of in per the deck to print printed total number num no n nb nr nombre numero número
    # x karte karten der im pro carte cartes carta cartas de d di du en dans le mazo kaarten kort
    kart karet kártya kártyák lap lapok карт liczba во
""")
# Where the copies are, or what they are for: `Count in starter box`.
STOCK = _set("""
    deck decks pile stack box game set pack base core starter starting main needed required each for
    a this stapel spiel kartenstapel kartensatz satz schachtel je für gesamt jeu paquet pioche boîte
    par baraja juego el la por mazzo nel gioco baralho stapel spel het pakliban pakli talii w v
    balíčku колоде в
""")
# Numbers that are a rule of the game, beyond those in STATS and COST.
MEASURE = _set("""
    rank tier year age era round turn range move movement initiative life lives armor armour shield
    might str dex int def dmg pts lvl xp gold coins money energy weight size width height toughness
    season episode chapter page month day time minutes difficulty magic luck agility wisdom wood
    stone food iron ore influence favor favour fame prestige reward bonus player players spieler
    joueurs jugadores játékos verteidigung leben lebenspunkte siegpunkte stufe reichweite défense
    vie niveau defensa vida puntos nivel védelem szint cmc
""")
TITLE = _set("""
    name title cardname cardtitle titel kartenname bezeichnung nom titre intitulé nombre título
    nome titolo naam namn navn nimi név neve cím megnevezés elnevezés nazwa tytuł název jméno
    názov meno naziv ime naslov nume titlu denumire isim ad başlık pavadinimas nosaukums όνομα
    τίτλος название имя назва име 名称 名稱 名前 カード名 이름
""")
MAYBE_TITLE = _set("""
    card karte carte carta kaart kort karta kártya lap карта heading headline label item word term
    character spell unit wort begriff mot palabra parola szó
""")
PICTURE = _set("""
    image img picture pic art artwork illustration icon photo graphic portrait sprite symbol file
    filename bild grafik datei icône fichier imagen ilustración icono foto immagine icona imagem
    afbeelding plaatje bilde billede kuva kép ikon obraz obrazek grafika obrázek obrázok slika
    imagine resim εικόνα картинка изображение иконка 画像 图片
""")
CATEGORY = _set("""
    type category kind class suit faction element school group family tribe cardtype typ kategorie
    kartentyp klasse fraktion gruppe catégorie classe famille tipo categoría clase facción soort
    categorie kategori tyyppi típus kategória fajta frakció rodzaj kategoria druh vrsta tip tür
    τύπος тип категория 类型 種類 タイプ
""")
MAYBE_CATEGORY = _set("""
    keywords tags traits subtype rarity deck set team role side template theme topic tier era age
    phase stage seltenheit rareté rareza ritkaság
""")
COLOR = _set("color colour farbe couleur colore cor kleur färg farve väri szín kolor barva цвет")
TEXT = _set("""
    text description desc effect effects ability abilities rule rules body action content question
    answer prompt front back vorderseite recto anverso
    beschreibung effekt fähigkeit regel frage antwort texte effet pouvoir
    réponse texto descripción efecto habilidad pregunta testo descrizione effetto descrição efeito
    tekst beschrijving beskrivning kuvaus szöveg leírás hatás képesség kérdés válasz opis efekt
    popis descriere açıklama текст описание эффект 効果 效果 描述 説明
""")
FLAVOR = _set("""
    flavor flavour flavortext flavourtext fluff quote lore snark funny story motto zitat citation
    quip joke ambiance cita citazione ambientación idézet hangulat cytat citát цитата
""")
ID = _set("""
    id no nr num number # n code sku ref key index idx uid uuid serial nummer numéro número
    azonosító sorszám ssz kód numer lp číslo номер
""")
NOTE = _set("""
    note notes comment comments remark remarks todo status artist author illustrator credit credits
    copyright source version url link notiz notizen kommentar bemerkung anmerkung remarque
    commentaire nota notas comentario megjegyzés uwagi poznámka примечание
""")
COST = _set("""
    cost costs price mana kosten preis coût prix coste costo precio prezzo custo preço kostnad prijs
    hinta ár költség koszt cena стоимость цена コスト 费用
""")
BACK = _set("back backside rückseite dos verso reverso dorso retro hátlap rewers")
QUESTION = _set("question q frage pregunta domanda pergunta vraag kérdés pytanie otázka вопрос")
ANSWER = _set("""
    answer a solution antwort lösung réponse respuesta risposta resposta antwoord válasz odpowiedź
    odpověď ответ
""")
LINE = _set("line lines row zeile textzeile ligne línea riga linha regel sor linia строка")
SUMMARY = _set("""
    stats statistics summary legend distribution breakdown average share statistik verteilung
    legende statistiques résumé resumen statisztika
""")
# The headings of a deck list.
SECTION = _set("""
    deck decklist main maindeck mainboard side sideboard maybeboard board extra commander companion
    reserve creatures spells lands instants sorceries artifacts enchantments planeswalkers tokens
    monsters traps events items other
""")
# What a sheet is called that holds cards, and one that does not.
DECK = _set("card cards deck decks karten cartes cartas carte kaarten kártyák karty карты")
ASIDE = _set("""
    readme changelog settings config info instructions rules regeln règles help glossary keywords
    lookup lists icons colors colours balance analysis calculations ideas
""")
STATS = _set("""
    value attack atk defense defence def health hp power strength points vp level score damage speed
    wert punkte angriff stärke valeur attaque valor ataque érték pont erő támadás extends
""")
_HEADINGS = frozenset().union(
    QUANTITY, TITLE, PICTURE, CATEGORY, MAYBE_CATEGORY, COLOR, TEXT, FLAVOR, NOTE, COST, STATS
) | {"id", "card", "amount", "number", "nr", "#", "word", "term", "item"}
_TOTAL = _set("""
    total totals subtotal sum summe gesamt gesamtsumme insgesamt zwischensumme ergebnis totaux
    somme suma totale somma soma totaal totalt summa yhteensä összesen összeg mindösszesen razem
    celkem součet spolu ukupno toplam σύνολο итого всего сумма разом 合計 合计 总计 합계 σ
""")


def is_heading(text: str) -> bool:
    """Whether it reads like the header of a column of cards."""
    words = words_of(text) if len(text) < 40 else ()
    named = not _HEADINGS.isdisjoint(words) and all(w in _HEADINGS or w in FILLER for w in words)
    return named and not text.rstrip().endswith((".", "!"))


def is_quantity(header: str) -> bool:
    """`Qty` and `Copies in deck` are; `Word count` is not."""
    words = set(words_of(re.sub(r"(?<=\S) *\(.*\)", "", header)))
    counted = {"#", "number", "num", "no", "nb", "nombre", "numero", "liczba"}
    cards = {"cards", "cartes", "cartas", "kart", "in"}  # `Card number` is an id
    if words in ({"кол", "во"}, {"how", "many"}) or (words & counted and words & cards):
        return words <= FILLER | QUANTITY | {"кол", "how", "many"}
    return bool(words & QUANTITY) and words <= QUANTITY | FILLER


def is_title(header: str) -> bool:
    """`Name` and `Card title` are; `Artist name` is not."""
    words = set(words_of(header))
    return bool(words & TITLE) and words <= TITLE | {"card", "karte", "carte", "carta", "kartya"}


def is_total(text: str) -> bool:
    """`Total` and `Grand total:` are; `Total War` is not."""
    words = set(words_of(text))
    allowed = _TOTAL | FILLER | QUANTITY | {"grand", "sub", "general"}
    return bool(words & _TOTAL) and words <= allowed


def mentions_total(text: str) -> bool:
    return not _TOTAL.isdisjoint(words_of(text))
