<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chock">
    <comment>Chock tournament</comment>
    <comment xml:lang="sv">Chockturnering</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="chock-desktop"/>
    <glob pattern="*.chock"/>
  </mime-type>
</mime-info>
