; The installer's own texts. Windows' language picks among them. All but English are machine-translated.

!insertmacro MUI_LANGUAGE English
LangString Character ${LANG_ENGLISH} "Sheetapp character"
LangString Pack ${LANG_ENGLISH} "Sheetapp compendium pack"
LangString StillRunning ${LANG_ENGLISH} "Sheetapp is still open. Close it, and then try again."
LangString CharactersStay ${LANG_ENGLISH} "Sheetapp will be removed from this computer. Your characters, games and settings stay."

!insertmacro MUI_LANGUAGE German
LangString Character ${LANG_GERMAN} "Sheetapp-Charakter"
LangString Pack ${LANG_GERMAN} "Sheetapp-Kompendiumspaket"
LangString StillRunning ${LANG_GERMAN} "Sheetapp ist noch geöffnet. Schließe es und versuche es dann erneut."
LangString CharactersStay ${LANG_GERMAN} "Sheetapp wird von diesem Computer entfernt. Deine Charaktere, Spiele und Einstellungen bleiben erhalten."

!insertmacro MUI_LANGUAGE Spanish
LangString Character ${LANG_SPANISH} "Personaje de Sheetapp"
LangString Pack ${LANG_SPANISH} "Paquete de compendio de Sheetapp"
LangString StillRunning ${LANG_SPANISH} "Sheetapp sigue abierto. Ciérralo y vuelve a intentarlo."
LangString CharactersStay ${LANG_SPANISH} "Sheetapp se quitará de este ordenador. Tus personajes, juegos y ajustes se conservan."

!insertmacro MUI_LANGUAGE French
LangString Character ${LANG_FRENCH} "Personnage Sheetapp"
LangString Pack ${LANG_FRENCH} "Pack de compendium Sheetapp"
LangString StillRunning ${LANG_FRENCH} "Sheetapp est encore ouvert. Fermez-le, puis réessayez."
LangString CharactersStay ${LANG_FRENCH} "Sheetapp va être retiré de cet ordinateur. Vos personnages, jeux et réglages sont conservés."

!insertmacro MUI_LANGUAGE PortugueseBR
LangString Character ${LANG_PORTUGUESEBR} "Personagem do Sheetapp"
LangString Pack ${LANG_PORTUGUESEBR} "Pacote de compêndio do Sheetapp"
LangString StillRunning ${LANG_PORTUGUESEBR} "O Sheetapp ainda está aberto. Feche-o e tente de novo."
LangString CharactersStay ${LANG_PORTUGUESEBR} "O Sheetapp será removido deste computador. Seus personagens, jogos e configurações são mantidos."
