def test_a_games_menu_leads_to_the_finder_and_the_word_list_in_its_language(player):
    menu = player.get("/daily-word/cs/").text.partition('<dialog id="menu"')[2].partition("</dialog>")[0]
    for path in ("/finder/?language=cs", "/words/?language=cs"):
        assert f'href="{path}"' in menu
        assert player.get(path).status_code == 200
