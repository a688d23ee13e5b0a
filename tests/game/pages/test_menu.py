def test_a_games_menu_leads_to_the_finder_and_the_word_list_in_its_language(player):
    menu = player.get("/daily-word/cs/").text.partition('<dialog id="menu"')[2].partition("</dialog>")[0]
    for path in ("/finder/?language=cs", "/words/?language=cs"):
        assert f'href="{path}"' in menu
        assert player.get(path).status_code == 200


def test_the_languages_keep_the_pages_choices_but_not_a_long_address(player):
    assert 'href="/leaderboard/?board=week&amp;language=cs"' in player.get("/leaderboard/?board=week").text
    long = "x" * 300
    for address in (f"/words/?from={long}", f"/{long}/"):
        dialogs = player.get(address).text.partition('<dialog id="menu"')[2]
        assert 'href="?language=cs"' in dialogs
        assert long not in dialogs
