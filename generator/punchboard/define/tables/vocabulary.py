"""The words that designers put at the top of a column, in the main European languages and more."""

import re
import unicodedata
from functools import cache, lru_cache

# Each word is in the form that `words` gives: lower case, without accents.
_MEANINGS = {
    "quantity": """qty quantity quantities qnty quant count copies anzahl anz stuckzahl exemplare
        cnt qnt itemcount kopien
        kartenanzahl quantite qte exemplaires cantidad cant copias ejemplares quantita qta
        copie quantidade qtd qtde aantal exemplaren antal antall maara lukumaara kpl ilosc kopie
        pocet mnozstvi mnozstvo darabszam mennyiseg cantitate kolicina kiekis daudzums kogus adet
        miktar quantitat количество колво кількість копии брой ποσοτητα αντιτυπα 枚数 数量 數量
        张数 張數 수량 매수 כמות الكمية""",
    "amount": """amount amt copy nombre nb menge stuck stk liczba sztuk szt darab db unidades
        frequency freq repeat repeats prints qt qtt cpy pcs duplication #""",
    "title": """name title cardname cardtitle nom titre nombre titulo nome titolo naam titel namn
        navn nimi nazwa tytul nazev jmeno meno nazov nev cim nume naziv ime isim ad adi baslik
        kartenname bezeichnung название имя назва име ονομα τιτλος
        名前 名称 名稱 名字 カード名
        卡名 이름 שם الاسم""",
    "subject": """card karte carte carta kaart karta kort kortti карта item character hero unit
        event spell monster creature location role word term heading headline label""",
    "type": """type types subtype supertype kind category class faction suit tribe race species
        school element family subtitle keywords keyword tags traits trait deck group team typ
        untertyp kategorie klasse fraktion categorie classe famille tipo categoria clase faccion
        fazione soort tyyppi rodzaj kategoria druh tipus tur тип вид τυπος
        種類 タイプ 类型 類型 종류""",
    "rules": """text rules rule rulestext effect effects ability abilities description desc action
        body power powers instructions question prompt clue effekt beschreibung regel regeln
        regeltext kartentext fahigkeit wirkung frage texte effet capacite pouvoir regle texto efecto
        descripcion habilidad pregunta testo effetto descrizione abilita efeito descricao tekst
        beschrijving omschrijving beskrivning beskrivelse teksti kuvaus opis efekt tresc popis
        szoveg leiras hatas etki metin aciklama текст эффект описание ефект опис κειμενο περιγραφη
        効果 テキスト 説明 效果 描述 효과 설명 תיאור الوصف""",
    "flavour": """flavour flavor flavourtext flavortext quote lore fluff story zitat stimmungstext
        ambiance citation ambientacion cita citazione citacao citaat cytat цитата フレーバー""",
    "cost": """cost costs price mana cmc kosten preis cout prix coste costo precio prezzo custo
        preco prijs kostnad pris hinta koszt cena ar koltseg maliyet стоимость цена вартість κοστος
        コスト 费用 費用 비용""",
    "number": """attack atk att defence defense def health hp life strength str toughness speed
        move movement range damage dmg armour armor points vp score value level rank number gold
        coins energy weight initiative chance angriff verteidigung leben starke punkte wert gewicht
        attaque vie force valeur ataque defensa vida fuerza puntos valor attacco difesa punti valore
        aanval punten waarde atak obrona sila punkty атака защита сила очки""",
    "art": """art artwork image images img picture pic photo illustration graphic portrait file
        filename front bild grafik imagen ilustracion foto immagine imagem afbeelding kuva obraz
        obrazek grafika kep resim картинка изображение рисунок εικονα 画像 图片""",
    "colour": """colour color colours colors hex background bg farbe couleur colore cor kleur farg
        farve farge vari kolor barva farba szin culoare renk цвет колір χρωμα 色 颜色""",
    "icon": """icon icons symbol emblem glyph icone icono icona simbolo symbole icoon ikon ikona
        иконка значок アイコン 图标""",
    "back": """back backs cardback reverse ruckseite dos verso dorso reverso retro achterkant
        baksida rewers рубашка""",
    "id": "id no nr num code index ref sku serial nummer numero lp номер",
    "note": """note notes comment comments artist illustrator credit credits copyright set
        expansion edition version rarity status notiz notizen kommentar remarque remarques nota
        notas uwagi""",
    "other": """answer face faces die side terrain template layout size shape target condition
        reward requirement trigger phase player players edges""",
}
_FILLERS = """of in the to per a card cards deck print printed needed total karten im de d du des
    cartes di carte cartas van kaarten kart karet карт"""
_NUMBER_WORDS = "number no num nr nb # nombre numero liczba"
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ı": "i", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})


def words(heading: str) -> list[str]:
    """Return a heading's words in lower case, without accents or what stands in brackets."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=.)[(\[].*[)\]]", " ", heading[:80])
    return re.findall(r"[^\W\d_]+|\d+|#", _plain(spaced))


def _plain(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS))
    return re.sub("[\u0300-\u036f\u3099\u309a]", "", parts)


@cache
def _vocabulary() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for meaning, listed in _MEANINGS.items():
        for word in _plain(listed).split():
            found.setdefault(word, set()).add(meaning)
    return found


@lru_cache(maxsize=4096)
def meanings(heading: str) -> frozenset[str]:
    """Return what the whole heading stands for: `Card Name` is a title, `# of copies` a count."""
    parts, known = words(heading), _vocabulary()
    if (joined := "".join(parts)) in known:
        return frozenset(known[joined])
    core = [part for part in parts if part not in _FILLERS.split()]
    rest = [part for part in core if part not in _NUMBER_WORDS.split()]
    if len(rest) == 1 and known.get(rest[0], set()) & {"quantity", "amount"}:
        return frozenset(
            known[rest[0]] & {"quantity", "amount"} if rest != core else known[rest[0]]
        )
    if core and not rest and len(parts) > 1:
        # "Number of cards" counts them, and "Card number" tells them apart.
        return frozenset(["quantity" if parts[0] == core[0] else "id"])
    if parts == ["how", "many"]:
        return frozenset(["quantity"])
    return frozenset(known.get(core[0], ()) if len(core) == 1 else ())


def hints(heading: str) -> frozenset[str]:
    """Return what any one word of the heading stands for, as in `Ability 2` or `Mana cost`."""
    return meanings(heading).union(*(_vocabulary().get(part, ()) for part in words(heading)))
