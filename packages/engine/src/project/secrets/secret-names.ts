const SECRET_WORD =
  /(^|_)(KEYS?|PASS|PWD?|PAT|AUTH|SALT|DSN|PIN|WEBHOOK)(_|\d*$)|(API|ACCESS|SECRET|PRIVATE)KEY|TOKEN(?!I)|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL/;
/** Such a variable says where a secret is kept, or what it is like. */
const ABOUT_A_SECRET =
  /^PWD$|^GIT_CONFIG_KEY_|^NPM_PACKAGE_|(^|_)(MAX|MIN|PUBLIC_KEY)(_|$)|_(FILE|PATH|DIR|SOCK|HOST|DOMAIN|PORT|NAME|TYPE|MODE|PROVIDER|HEADER|PREFIX|TTL|LENGTH|SIZE|LIMIT|ROUNDS|ALGORITHM|ENABLED|EXPIR\w+)$|(?<!WEBHOOK)_UR[IL]$/;

/** Whether a variable's name says that it holds a secret, in any of `DB_PASS`, `PGPASSWORD` and `apiKey`. */
export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/\W/g, "_")
    .toUpperCase();
  return SECRET_WORD.test(words) && !ABOUT_A_SECRET.test(words);
}
