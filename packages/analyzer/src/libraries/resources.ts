/** Modules that hold a socket, a file, a database or a process. */
export const IO_MODULE =
  /^(node:)?(fs|fs-extra|graceful-fs|net|tls|dgram|dns|https?|http2|child_process|worker_threads|cluster|readline|sqlite3?|axios|got|ky|undici|(node|cross)-fetch|superagent|ws|socket\.io(-client)?|execa|cross-spawn|shelljs|simple-git|pg|postgres|mysql2?|mongodb|mongoose|(io)?redis|better-sqlite3|knex|sequelize|typeorm|nodemailer|amqplib|kafkajs|puppeteer|playwright|@prisma\/client|@aws-sdk\/.*|@supabase\/supabase-js|@octokit\/rest)(\/|$)/;

/** Source text that reads the clock. */
export const CLOCK = /^(Date\.now\(\)|new Date(\(\))?|performance\.now\(\))$/;
