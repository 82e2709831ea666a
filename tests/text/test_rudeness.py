"""Which names are swapped for friendly ones (rule G12)."""

import pytest

from worldhost.text.rudeness import is_rude

RUDE = """Fuck off, Hitler, sh1thead, Mr Lee is a wanker, Arschloch, connard, H1TL3R, Hitler88, AdolfHitler,
f u c k, F.U.C.K, fuuuuck, xXmotherfuckerXx, BigDick, $hit, \u041ditler, Hit\u200bler, \uff46uck, Scheiße,
Hurensohn, hijo de puta, Cabrón, gilipollas, enculé, nique ta mère, stronzo, Vaffanculo, porco dio, b!tch,
shit123, the_a55hole"""
REAL = """Dick, Fanny, Cassandra, Analía, Nazira, Hancock, Kunti, Yoshitaka, Shital, Harshit, Kshitij, Aas,
Yamashita, Fukuda, Phuc, Nigar, Niger, Adolf, Whitler, Wankhede, Scunthorpe, Kike, Concha, Fick, Semen,
Pornthip, Putin, Negri, Slutsky, Ana L, Titus, Van Dyke, Cazzola, Merdan, Arsène, Assia,
Dildora, Marica, Player 455, 李明"""


@pytest.mark.parametrize("name", RUDE.replace("\n", " ").split(", "))
def test_a_rude_name_is_known_however_it_is_dressed_up(name):
    assert is_rude(name)


@pytest.mark.parametrize("name", REAL.replace("\n", " ").split(", "))
def test_a_real_name_is_not_rude(name):
    assert not is_rude(name)
