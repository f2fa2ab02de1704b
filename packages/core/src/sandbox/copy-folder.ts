/** The variable that names the folder which, in the sandbox, stands for the root of the file system. */
export const COPY_FOLDER = "TRUEGREEN_COPY_FOLDER";
